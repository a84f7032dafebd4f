import { mount } from 'svelte';
import '../tokens.css';
import Window from './Window.svelte';

mount(Window, { target: document.body });
