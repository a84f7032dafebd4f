import { mount } from 'svelte';
import '../tokens.css';
import '../controls.css';
import { line } from './line.svelte';
import Phone from './Phone.svelte';

document.getElementById('too-old')?.remove();
line.start();
mount(Phone, { target: document.body });
