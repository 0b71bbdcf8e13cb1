// First, since other modules read what is remembered as they load.
import './rules/rename-example';
import { mount } from 'svelte';
import App from './App.svelte';
import './lib/theme.css';
import { can } from './lib/transport';
import { recoverCircleKey } from './lib/transport/circle-key';

if (document.getElementById('old-browser')!.hidden)
  void Promise.resolve(can.share && recoverCircleKey()).then(() => mount(App, { target: document.body }));
