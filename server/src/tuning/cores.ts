/** Above this, busy executors only take turns on the CPU. */
export const MAX_EXECUTORS_PER_CORE = 2;
