// First, since other modules read what is remembered as they load.
import './rules/example';
import { mount } from 'svelte';
import App from './App.svelte';
import './lib/theme.css';

if (document.getElementById('old-browser')!.hidden) mount(App, { target: document.body });
