package dev.mainspring.test;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
import org.springframework.boot.test.autoconfigure.TestSliceTestContextBootstrapper;
import org.springframework.test.context.MergedContextConfiguration;
import org.springframework.test.context.TestContextAnnotationUtils;

/** Builds the slice's context from the named classes, so that it neither needs nor scans an application class. */
final class SliceBootstrapper extends TestSliceTestContextBootstrapper<MainspringTest> {

    @Override
    protected Class<?>[] getOrFindConfigurationClasses(MergedContextConfiguration configuration) {
        MainspringTest slice = Objects.requireNonNull(
                TestContextAnnotationUtils.findMergedAnnotation(configuration.getTestClass(), MainspringTest.class));
        return Stream.of(configuration.getClasses(), slice.value(), new Class<?>[] {SliceConfiguration.class})
                .flatMap(Arrays::stream)
                .distinct()
                .toArray(Class<?>[]::new);
    }

    @Override
    protected String[] getProperties(Class<?> testClass) {
        Stream<String> defaults = Stream.of(
                "mainspring.clock.mode=manual",
                "mainspring.seed=0",
                "mainspring.saves.autosave=",
                "mainspring.files.packages=" + testClass.getPackageName(),
                "spring.main.web-application-type=none",
                "spring.main.banner-mode=off",
                "spring.main.log-startup-info=false");
        return Stream.concat(
                        defaults,
                        Stream.ofNullable(super.getProperties(testClass)).flatMap(Arrays::stream))
                .toArray(String[]::new);
    }
}
