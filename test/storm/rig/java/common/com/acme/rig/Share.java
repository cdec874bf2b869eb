package com.acme.rig;

import java.io.Serializable;

/** Turns a fractional number per tuple into whole numbers with that mean, so that short runs are exact. */
final class Share implements Serializable {
    private final double perTuple;
    private double owed;

    Share(double perTuple) {
        this.perTuple = perTuple;
    }

    int next() {
        owed += perTuple;
        int whole = (int) owed;
        owed -= whole;
        return whole;
    }
}
