package dev.mainspring.actuate;

import dev.mainspring.annotation.Internal;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.actuate.endpoint.annotation.ReadOperation;
import org.springframework.boot.actuate.endpoint.annotation.Selector;
import org.springframework.boot.actuate.endpoint.annotation.WriteOperation;
import org.springframework.boot.actuate.endpoint.web.WebEndpointResponse;
import org.springframework.boot.actuate.endpoint.web.annotation.EndpointWebExtension;

/** Gives each of the inspector's refusals its HTTP status, and a body that says why. */
@Internal
@EndpointWebExtension(endpoint = InspectorEndpoint.class)
public final class InspectorWebExtension {

    private final InspectorEndpoint inspector;

    public InspectorWebExtension(InspectorEndpoint inspector) {
        this.inspector = inspector;
    }

    @ReadOperation
    public WebEndpointResponse<Object> archetypes(@Nullable String room) {
        return respond(() -> inspector.archetypes(room));
    }

    @ReadOperation
    public WebEndpointResponse<Object> entities(
            @Selector int archetype, @Nullable Integer offset, @Nullable Integer limit, @Nullable String room) {
        return respond(() -> inspector.entities(archetype, offset, limit, room));
    }

    @WriteOperation
    public WebEndpointResponse<Object> control(
            @Selector String action,
            @Nullable Integer ticks,
            @Nullable Double speed,
            @Nullable String system,
            @Nullable String room) {
        return respond(() -> inspector.control(action, ticks, speed, system, room));
    }

    private static WebEndpointResponse<Object> respond(Supplier<Object> operation) {
        try {
            return new WebEndpointResponse<>(operation.get());
        } catch (IllegalArgumentException e) {
            return refuse(e, WebEndpointResponse.STATUS_BAD_REQUEST);
        } catch (NoSuchElementException e) {
            return refuse(e, WebEndpointResponse.STATUS_NOT_FOUND);
        } catch (IllegalStateException e) {
            return refuse(e, WebEndpointResponse.STATUS_SERVICE_UNAVAILABLE);
        }
    }

    private static WebEndpointResponse<Object> refuse(RuntimeException why, int status) {
        return new WebEndpointResponse<>(Map.of("message", String.valueOf(why.getMessage())), status);
    }
}
