package dev.mainspring.scene;

import dev.mainspring.annotation.Internal;
import dev.mainspring.codec.Codecs;
import dev.mainspring.codec.TokenReader;
import java.nio.charset.CharacterCodingException;
import java.util.Objects;
import java.util.function.Function;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.ResolvableType;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.StreamConstraintsException;

/** An application's codecs, for files: it words their mistakes as a {@link BadFileException}. Any thread may call it. */
@Internal
public record Serialiser(Codecs codecs) {

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // the type's codec gives that type
    public <T> T decode(byte[] bytes, ResolvableType type, String place) {
        return (T) decode(bytes, place, in -> codecs.of(type).read(in));
    }

    /**
     * @param content is called at the first token
     */
    public <T> T decode(byte[] bytes, String place, Function<TokenReader, T> content) {
        TokenReader in = codecs.reader(bytes);
        try {
            in.parser().nextToken();
            return content.apply(in);
        } catch (RuntimeException e) {
            throw explain(in, place, e);
        } finally {
            in.parser().close();
        }
    }

    /** Gives what went wrong its place in the file. */
    public static BadFileException explain(TokenReader in, String file, RuntimeException thrown) {
        if (thrown instanceof BadFileException explained) {
            return explained;
        }
        int line = in.line();
        String problem = Objects.requireNonNullElse(thrown.getMessage(), thrown.toString());
        if (NestedExceptionUtils.getRootCause(thrown) instanceof CharacterCodingException) {
            return new BadFileException(file, "it is not UTF-8 text. Save it as UTF-8", thrown);
        } else if (thrown.getCause() instanceof MarkedYamlEngineException yaml) {
            line = yaml.getProblemMark().map(mark -> mark.getLine() + 1).orElse(line);
            problem = "this is not valid YAML: " + yaml.getProblem();
        } else if (thrown instanceof StreamConstraintsException limit) {
            problem = "it is past a limit: " + limit.getOriginalMessage().replaceFirst(", from `.*`", "");
        } else if (thrown instanceof JacksonException jackson) {
            line = jackson.getLocation() == null ? line : jackson.getLocation().getLineNr();
            problem = jackson.getOriginalMessage();
        }
        return new BadFileException(
                file + (in.isScene() ? ", line " + Math.max(1, line) : "") + in.path(), problem, thrown);
    }
}
