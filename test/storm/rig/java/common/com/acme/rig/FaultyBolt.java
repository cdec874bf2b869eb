package com.acme.rig;

import org.apache.storm.tuple.Tuple;

/** Spoils a share of its tuples, 0 to 1, in each of the three ways that a tuple can fail. */
public class FaultyBolt extends WorkBolt {
    private Share failures = new Share(0);
    private Share exceptions = new Share(0);
    private Share droppedAcks = new Share(0);
    private String errorMessage = "The record is malformed";

    /** Calls fail() and reports nothing. */
    public void setFailShare(double share) {
        failures = new Share(share);
    }

    /** Reports an exception and calls fail(). An uncaught one would end the JVM that holds the whole cluster. */
    public void setExceptionShare(double share) {
        exceptions = new Share(share);
    }

    /** Neither acks nor fails, so that the tuple times out. */
    public void setDropShare(double share) {
        droppedAcks = new Share(share);
    }

    public void setErrorMessage(String errorMessage) {
        this.errorMessage = errorMessage;
    }

    @Override
    protected void finish(Tuple input) {
        if (failures.next() > 0) {
            collector.fail(input);
        } else if (exceptions.next() > 0) {
            collector.reportError(new IllegalStateException(errorMessage));
            collector.fail(input);
        } else if (droppedAcks.next() == 0) {
            super.finish(input);
        }
    }
}
