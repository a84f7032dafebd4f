import { mount } from 'svelte';
import '../tokens.css';
import App from './App.svelte';
import '../controls.css';
import { desk } from './desk.svelte';

void desk.connect().then(() => mount(App, { target: document.body }));
