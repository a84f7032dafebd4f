import { mount } from 'svelte';
import '../base.css';
import BoardWindow from '../board/BoardWindow.svelte';
import { desktopBoard } from './desktop';

mount(BoardWindow, { target: document.body, props: { shell: desktopBoard } });
