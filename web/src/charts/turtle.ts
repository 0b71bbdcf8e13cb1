/** 乌龟, as it would be drawn on a slip of paper: outlines on a 24-unit grid. */
export const TURTLE = {
  limbs: 'M12 6V3M8.5 9L5 6.5M15.5 9L19 6.5M8.5 17l-3 3M15.5 17l3 3',
  tail: 'M12 19q0 3 2 4',
  shell: 'M12 6a6 7 0 100 14 6 7 0 100-14',
  plates:
    'M12 10l2.5 1.5v3L12 16l-2.5-1.5v-3zM12 10V6M12 16v4M14.5 11.5L17 10M9.5 11.5L7 10M14.5 14.5L17 16M9.5 14.5L7 16',
  skin: '#6f9a4e',
  back: '#2f6b3c',
  seams: '#cfe3b0',
} as const;
