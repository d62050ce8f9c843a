package dev.mainspring.compiler;

import dev.mainspring.compiler.classfile.Advice;
import dev.mainspring.compiler.classfile.Body;
import dev.mainspring.compiler.classfile.ClassFiles;
import dev.mainspring.compiler.classfile.Effects;
import dev.mainspring.compiler.classfile.OpenLoops;
import dev.mainspring.compiler.classfile.Unsupported;
import dev.mainspring.compiler.inline.Context;
import dev.mainspring.compiler.inline.Hints;
import dev.mainspring.compiler.inline.Pass;
import dev.mainspring.compiler.link.CompiledClass;
import dev.mainspring.compiler.link.Lookups;
import dev.mainspring.compiler.plain.PlainCode;
import dev.mainspring.compiler.rows.SystemTranslation;
import dev.mainspring.world.query.Callee;
import dev.mainspring.world.query.Compilation;
import dev.mainspring.world.query.Linker;
import dev.mainspring.world.query.SystemPlan;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Compiles systems so that they build no records. It copies a system's bytecode, inlines what that calls on records, and
 * keeps each record in registers until it escapes. Whatever it does not understand is called as it was written.
 */
public final class SystemCompiler extends PlainCode {
    private static final Logger log = LoggerFactory.getLogger(SystemCompiler.class);
    private static final int MAX_PASSES = 200;

    private final OpenLoops openLoops = new OpenLoops(files);
    private final Optional<String> obstacle;
    private final Optional<Predicate<Object>> mocks = Tools.mocks(SystemCompiler.class.getClassLoader());

    // Only the compiler's thread uses these two.
    private final Effects effects = new Effects(files);
    private final Lookups lookups = new Lookups();

    /** One thread, which ends when it has nothing to do. */
    private final Executor thread =
            new ThreadPoolExecutor(0, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
                Thread compiler = new Thread(work, "mainspring-compiler");
                compiler.setDaemon(true);
                return compiler;
            });

    public SystemCompiler(boolean enabled) {
        obstacle = enabled
                ? Tools.obstacle(ManagementFactory.getRuntimeMXBean().getInputArguments())
                : Optional.of("mainspring.compiler.enabled is false");
    }

    @Override
    public CompletableFuture<Compilation> compile(SystemPlan system, Linker linker) {
        return obstacle.map(reason -> CompletableFuture.completedFuture(Compilation.refused(reason)))
                .orElseGet(() -> CompletableFuture.supplyAsync(() -> attempt(system, linker), thread));
    }

    @Override
    public boolean isMock(Object bean) {
        return mocks.filter(isMock -> isMock.test(bean)).isPresent();
    }

    @Override
    public boolean isNullableInKotlin(RecordComponent field) {
        Class<?> record = field.getDeclaringRecord();
        return Arrays.stream(record.getAnnotations())
                        .anyMatch(mark -> mark.annotationType().getName().equals("kotlin.Metadata"))
                && files.file(record).stream()
                        .flatMap(file -> file.fields.stream())
                        .filter(node -> node.name.equals(field.getName()) && node.invisibleAnnotations != null)
                        .flatMap(node -> node.invisibleAnnotations.stream())
                        .anyMatch(mark -> mark.desc.endsWith("/Nullable;"));
    }

    private Compilation attempt(SystemPlan system, Linker linker) {
        try {
            return translate(system.callee, linker);
        } catch (Unsupported e) {
            return Compilation.refused(String.valueOf(e.getMessage()));
        } catch (Throwable e) {
            log.debug("The compiler failed on {}", system.plan.name, e);
            return Compilation.refused("the compiler failed with " + e);
        }
    }

    private Compilation translate(Callee callee, Linker linker) throws ReflectiveOperationException {
        Class<?> module = callee.arguments().get(0);
        Executable declared = callee.method();
        Executable method = Modifier.isPrivate(declared.getModifiers()) || Modifier.isStatic(declared.getModifiers())
                ? declared
                : ClassFiles.method(module, declared.getName(), ClassFiles.typeOf(declared));
        Body root = files.body(method)
                .orElseThrow(() -> new Unsupported(
                        "the class file of " + method.getDeclaringClass().getSimpleName()
                                + " is missing, is newer than this version of ASM, or has changed since the start"));
        Advice.obstacle(root).ifPresent(reason -> {
            throw new Unsupported(reason);
        });
        Context context = new Context(files, effects, lookups, new Hints(), root, module, callee.beans());
        for (int i = 0; i < MAX_PASSES; i++) {
            Pass pass = new Pass(context);
            try {
                new SystemTranslation(pass, callee, this, linker).translate();
            } catch (Hints.Retry e) {
                continue;
            }
            if (pass.finish()) {
                Optional<Compilation> compiled = pass.compiled.define(pass.graph, usable(pass.calls.inlinedStatics()));
                if (compiled.isPresent()) {
                    return compiled.get();
                }
                pass.calls.outlineCostliest();
            }
        }
        throw new Unsupported("it is too complex");
    }

    private BooleanSupplier usable(List<Class<?>> inlinedStatics) {
        if (mocks.isEmpty() || inlinedStatics.isEmpty()) {
            return Compilation.ALWAYS;
        }
        Predicate<Object> isMock = mocks.get();
        return () -> {
            for (int i = 0; i < inlinedStatics.size(); i++) {
                if (isMock.test(inlinedStatics.get(i))) {
                    return false;
                }
            }
            return true;
        };
    }

    @Override
    public int openIterators() {
        return openLoops.count(type -> type.getClassLoader() instanceof CompiledClass);
    }
}
