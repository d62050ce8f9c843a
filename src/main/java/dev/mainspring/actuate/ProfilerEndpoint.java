package dev.mainspring.actuate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mainspring.annotation.Internal;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Supplier;
import org.springframework.beans.BeanWrapper;
import org.springframework.beans.PropertyAccessorFactory;
import org.springframework.boot.actuate.endpoint.Access;
import org.springframework.boot.actuate.endpoint.EndpointAccessResolver;
import org.springframework.boot.actuate.endpoint.EndpointId;
import org.springframework.boot.actuate.endpoint.annotation.ReadOperation;
import org.springframework.boot.actuate.endpoint.web.PathMappedEndpoints;
import org.springframework.boot.actuate.endpoint.web.annotation.WebEndpoint;
import org.springframework.core.io.ClassPathResource;
import org.springframework.util.StringUtils;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.util.HtmlUtils;
import tools.jackson.databind.json.JsonMapper;

/** The profiler page, as one file. It holds no figures: it asks the other endpoints, each under its own access rules. */
@Internal
@WebEndpoint(id = "profiler", defaultAccess = Access.READ_ONLY)
public final class ProfilerEndpoint {

    private final Supplier<PathMappedEndpoints> paths;
    private final EndpointAccessResolver access;

    /**
     * @param paths asked later, since they are made from the endpoints
     */
    public ProfilerEndpoint(Supplier<PathMappedEndpoints> paths, EndpointAccessResolver access) {
        this.paths = paths;
        this.access = access;
    }

    @ReadOperation(produces = "text/html;charset=UTF-8")
    public String page() throws IOException {
        return read("profiler.html")
                .replace("{{nonce}}", UUID.randomUUID().toString())
                .replace("{{style}}", read("profiler.css"))
                .replace("{{script}}", read("dom.js") + read("views.js") + read("profiler.js"))
                .replace("{{setup}}", HtmlUtils.htmlEscape(JsonMapper.shared().writeValueAsString(setup())));
    }

    private static String read(String name) throws IOException {
        return new ClassPathResource(name, ProfilerEndpoint.class).getContentAsString(UTF_8);
    }

    /** Paths are relative to the page, so that they hold under any base path, port or proxy. */
    private Map<String, Object> setup() {
        Map<String, Object> setup = new LinkedHashMap<>();
        String own = Objects.requireNonNull(paths.get().getRootPath(EndpointId.of("profiler")));
        String up = "../".repeat(StringUtils.countOccurrencesOf(StringUtils.trimLeadingCharacter(own, '/'), "/"));
        for (String id : List.of("systems", "ticks", "inspector")) {
            String path = paths.get().getRootPath(EndpointId.of(id));
            if (path != null) {
                setup.put(id, up + StringUtils.trimLeadingCharacter(path, '/'));
            }
        }
        setup.put(
                "controls",
                setup.containsKey("inspector")
                        && access.accessFor(EndpointId.of("inspector"), Access.READ_ONLY) == Access.UNRESTRICTED);
        setup.put("headers", csrfHeader());
        return setup;
    }

    /** Spring Security leaves its token in the request, and is not a dependency. */
    private static Map<String, String> csrfHeader() {
        RequestAttributes request = RequestContextHolder.getRequestAttributes();
        Object csrf = request == null ? null : request.getAttribute("_csrf", RequestAttributes.SCOPE_REQUEST);
        if (csrf == null) {
            return Map.of();
        }
        BeanWrapper token = PropertyAccessorFactory.forBeanPropertyAccess(csrf);
        return Map.of(
                String.valueOf(token.getPropertyValue("headerName")), String.valueOf(token.getPropertyValue("token")));
    }
}
