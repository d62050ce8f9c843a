package dev.mainspring.actuate;

import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.System;
import dev.mainspring.message.MessageReader;
import java.util.concurrent.CountDownLatch;

/** A module that hangs or throws when a message tells it to. */
class Trouble {

    record Hang(CountDownLatch until) {}

    record Fail() {}

    @System(UPDATE)
    void hang(MessageReader<Hang> orders) throws InterruptedException {
        for (Hang order : orders) {
            order.until.await();
        }
    }

    @System(UPDATE)
    void fail(MessageReader<Fail> orders) {
        orders.forEach(order -> {
            throw new ArithmeticException("as ordered");
        });
    }
}
