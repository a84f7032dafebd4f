import { mount } from 'svelte';
import '../base.css';
import '../controls.css';
import { guardTaps } from '../tap-guard';
import Phone from './Phone.svelte';

// An older browser may get this far, and then fail in mid-screen. The two features came with Chrome 93 and Safari 15.4.
if ('hasOwn' in Object && CSS.supports('accent-color: red')) {
  guardTaps();
  mount(Phone, { target: document.body });
  document.getElementById('not-started')?.remove();
}
