// In the JavaScript of 2009, for browsers that cannot even read the rest. What it asks for came last to each:
// <dialog> to Safari 15.4 and Firefox 98, and Object.hasOwn to Chrome 93.
if (!window.HTMLDialogElement || !Object.hasOwn)
  document.getElementById('old-browser').removeAttribute('hidden');
