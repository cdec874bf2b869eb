package com.acme.rig;

import java.util.concurrent.locks.LockSupport;

/** Sleeps the asked time on average: what one sleep overshoots is taken off the next. For one thread only. */
final class Sleeper {
    /** Beyond this, an overshoot is a pause of the whole machine and is not made up for. */
    private static final long MAX_CREDIT_NANOS = 50_000_000;

    private long creditNanos;

    void sleep(double millis) {
        long deadline = System.nanoTime() + (long) (millis * 1e6) - creditNanos;
        until(deadline);
        creditNanos = Math.clamp(System.nanoTime() - deadline, 0, MAX_CREDIT_NANOS);
    }

    static void until(long deadline) {
        while (deadline - System.nanoTime() > 0 && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(deadline - System.nanoTime());
        }
    }
}
