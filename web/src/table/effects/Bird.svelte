<!-- Our bird, in the colours of the one on the 1 of bamboo. It faces right, and fills its parent's width. -->
<script lang="ts">
  let { flying = false }: { flying?: boolean } = $props();
</script>

{#snippet wing(back: string, tips: string)}
  <path fill={tips} d="M68 44C60 32 36 32 17 47l11 1-7 7 13-1-4 7c18 3 36-2 38-17z" />
  <path fill={back} d="M69 44c-6-10-22-11-35-3l8 3-7 5 10 1-4 6c13 2 26-1 28-12z" />
  <path fill="#ffd873" d="M69 44c-3-6-10-8-17-6 3 4 3 10 0 15 8 0 16-2 17-9z" />
{/snippet}

<svg viewBox="0 0 100 84" class={{ flying }} aria-hidden="true">
  <g class="far wing">{@render wing('#0f7a4b', '#173a8f')}</g>
  <g class="tail">
    <path fill="#1f5fc4" d="M40 55C26 58 12 54 1 43c0 14 14 24 39 20z" />
    <path fill="#1fa565" d="M42 58C30 68 14 74 2 72c10 10 30 6 43-9z" />
    <path fill="#e5392f" d="M42 55C28 62 12 63 0 58c8 12 28 13 44 5z" />
    <circle cx="8" cy="62.5" r="2.2" fill="#ffd873" />
  </g>
  <path class="legs" d="M56 68l-1 13m-4 1h9M66 67l1 14m-4 1h9" />
  <path fill="#ffd873" d="M73 16C68 10 62 8 55 10c5 2 8 5 11 11zM76 15C75 8 71 3 64 1c3 5 4 9 5 16z" />
  <path fill="#ffb52e" d="M88 24l12 5-12 4z" />
  <path
    fill="#e5392f"
    d="M90 28c0-9-7-15-15-15-10 0-15 8-16 17-2 10-12 19-25 27 6 10 17 14 28 14 17 0 28-14 26-33z"
  />
  <path fill="#fff1c9" d="M88 36c2 21-9 35-26 35-8 0-15-2-20-6 20 0 29-7 32-18 2-7 7-11 14-11z" />
  <circle cx="80" cy="25" r="4.2" fill="#fff" />
  <circle cx="80.8" cy="25" r="2.6" fill="#1c2420" />
  <g class="wing">{@render wing('#1fa565', '#1f5fc4')}</g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }
  .legs {
    fill: none;
    stroke: #ffb52e;
    stroke-width: 2.6;
    stroke-linecap: round;
  }
  .wing {
    transform-origin: 64px 44px;
  }
  .tail {
    transform-origin: 42px 59px;
  }
  .far,
  .flying .legs {
    visibility: hidden;
  }
  .flying .wing {
    visibility: visible;
    animation: beat 0.11s ease-in-out infinite alternate;
  }
  .flying .far {
    --lead: 26deg;
  }
  .flying .tail {
    animation: sway 0.22s ease-in-out infinite alternate;
  }
  @keyframes beat {
    from {
      transform: rotate(calc(62deg + var(--lead, 0deg))) scale(1.2);
    }
    to {
      transform: rotate(calc(-42deg - var(--lead, 0deg))) scale(1.05);
    }
  }
  @keyframes sway {
    to {
      transform: rotate(10deg);
    }
  }
</style>
