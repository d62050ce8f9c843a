package dev.mainspring.input;

import static dev.mainspring.annotation.Phase.PRE_UPDATE;
import static dev.mainspring.annotation.Phase.RENDER;

import dev.mainspring.annotation.Internal;
import dev.mainspring.annotation.PhasePosition;
import dev.mainspring.annotation.System;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.message.MessageReader;
import dev.mainspring.system.Argument;
import dev.mainspring.system.SystemContext;
import dev.mainspring.system.SystemParameter;
import dev.mainspring.system.SystemParameterResolver;
import java.util.function.Consumer;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;

/** The module that applies each tick's input messages before other systems run, and gives each its own view. */
@Internal
@Order(Ordered.HIGHEST_PRECEDENCE)
public final class InputDevices implements SystemParameterResolver {

    private final Devices devices = new Devices();
    private final Consumer<InputEvent> apply = devices::apply;
    private final Input thisTick = devices.view(() -> devices.now() - 1);
    private final MessageReader<InputEvent> events;
    private long lastFrame;
    private long thisFrame;

    public InputDevices(EngineRuntime engine) {
        // Not a system's own reader, whose unread messages a restore would replace: it could lose a release
        events = engine.context().bus().tap(InputEvent.class);
        engine.context().world().addPart("input", new HeldKeys(devices, engine));
    }

    public Input thisTick() {
        return thisTick;
    }

    @System(value = PRE_UPDATE, position = PhasePosition.BEFORE)
    void read() {
        devices.advance();
        events.forEach(apply);
    }

    @System(value = RENDER, position = PhasePosition.BEFORE)
    void frame() {
        lastFrame = thisFrame;
        thisFrame = devices.now();
    }

    @Override
    public boolean supports(SystemParameter parameter) {
        return parameter.rawType() == Input.class;
    }

    @Override
    public Argument resolve(SystemParameter parameter) {
        Turns turns = new Turns(parameter.context());
        parameter.beforeEachRun(turns::begin);
        return Argument.of(devices.view(() -> turns.since));
    }

    /**
     * What is new to one system: everything since it last ran, but nothing from before its period or its frame, nor from
     * before its state began. So a system that comes into its state does not act on the press that caused that.
     */
    private final class Turns {

        private final SystemContext context;
        private long lastRun;
        private long since;

        Turns(SystemContext context) {
            this.context = context;
        }

        void begin() {
            boolean inFrame = context.world().guard().isReadOnly();
            long turn = inFrame
                    ? lastFrame
                    : Math.max(lastRun, devices.now() - context.time().period());
            since = Math.max(turn, devices.now() - context.runner().ticksInState());
            if (!inFrame) { // frames must leave no trace in what ticks see
                lastRun = devices.now();
            }
        }
    }
}
