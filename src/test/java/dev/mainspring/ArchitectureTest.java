package dev.mainspring;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.mainspring.annotation.Internal;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {

    private static final String ROOT = "dev.mainspring";

    /** From the bottom up. The empty name is the root package. */
    private static final List<Set<String>> LAYERS = List.of(
            Set.of("annotation", "math"),
            Set.of("world", "message"),
            Set.of("compiler", "plugin"),
            Set.of("system"),
            Set.of("schedule", "clock"),
            Set.of("engine"),
            Set.of("codec"),
            Set.of("graphics", "input", "audio", "scene"),
            Set.of("glfw", "openal"),
            Set.of("replay", "physics"),
            Set.of("room"),
            Set.of("actuate"),
            Set.of("", "autoconfigure"),
            Set.of("demo", "test"));

    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages(ROOT);

    @Test
    void eachPackageImportsOnlyFromLayersBelowIt() {
        List<String> upward = SOURCE.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> use.getTargetClass().getPackageName().startsWith(ROOT))
                .filter(use -> !part(use.getOriginClass()).equals(part(use.getTargetClass())))
                .filter(use -> layer(use.getTargetClass()) >= layer(use.getOriginClass()))
                .map(use -> use.getDescription())
                .toList();
        assertThat(upward).isEmpty();
    }

    @Test
    void subPackagesFormNoCycle() {
        // A package that users import and its own sub-packages may use each other
        slices().matching(ROOT + ".(*).(**)").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void theWorldAndItsQueuesDoNotKnowSpring() {
        noClasses()
                .that()
                .resideInAnyPackage(ROOT + ".world..", ROOT + ".message..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.springframework..")
                .check(SOURCE);
    }

    @Test
    void onlyTheBackEndsTouchGlfwOpenGlAndOpenAl() {
        noClasses()
                .that()
                .resideOutsideOfPackages(ROOT + ".glfw..", ROOT + ".openal..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.lwjgl.glfw..", "org.lwjgl.opengl..", "org.lwjgl.openal..")
                .check(SOURCE);
    }

    @Test
    void noStaticFieldCanBeReassigned() {
        fields().that().areStatic().should().beFinal().check(SOURCE);
    }

    @Test
    void namesAreTheFieldsOwnWords() {
        classes().should().haveNameNotMatching(".*(Manager|Helper|Utils?|Impl)").check(SOURCE);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(SOURCE)
                .filteredOn(type -> !type.getPackage().isAnnotatedWith(NullMarked.class))
                .isEmpty();
    }

    @Test
    void noPublicSignatureNamesAnInternalType() {
        List<String> leaks = SOURCE.stream()
                .filter(ArchitectureTest::isForUsers)
                .flatMap(type -> type.getMembers().stream())
                .filter(member ->
                        member.getModifiers().contains(JavaModifier.PUBLIC) && !member.isAnnotatedWith(Internal.class))
                .filter(member -> member.getAllInvolvedRawTypes().stream()
                        .anyMatch(type -> type.getPackageName().startsWith(ROOT) && isInternal(type)))
                .map(JavaMember::getFullName)
                .toList();
        assertThat(leaks).isEmpty();
    }

    @Test
    void theGuidesPlugInNeedsNothingInternal() {
        assertThat(new ClassFileImporter()
                        .importPackages("weather").stream()
                                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                                .map(use -> use.getTargetClass().getName())
                                .filter(name -> name.startsWith(ROOT)))
                .isNotEmpty()
                .noneMatch(name -> isInternal(SOURCE.get(name)));
    }

    @Test
    void physicsNeedsNothingInternalButItsOwn() {
        assertThat(SOURCE.stream()
                        .filter(type -> part(type).equals("physics"))
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .map(use -> use.getTargetClass().getBaseComponentType())
                        .filter(type -> type.getPackageName().startsWith(ROOT)
                                && !part(type).equals("physics")))
                .isNotEmpty()
                .noneMatch(ArchitectureTest::isInternal);
    }

    private static boolean isForUsers(JavaClass type) {
        return type.getModifiers().contains(JavaModifier.PUBLIC)
                && !isInternal(type)
                && type.getEnclosingClass().map(ArchitectureTest::isForUsers).orElse(true);
    }

    private static boolean isInternal(JavaClass type) {
        return type.isAnnotatedWith(Internal.class)
                || type.getPackage().isAnnotatedWith(Internal.class)
                || type.getEnclosingClass().map(ArchitectureTest::isInternal).orElse(false);
    }

    private static String part(JavaClass type) {
        String rest = type.getPackageName().substring(ROOT.length());
        return rest.isEmpty() ? "" : rest.substring(1).replaceFirst("\\..*", "");
    }

    private static int layer(JavaClass type) {
        for (int layer = 0; layer < LAYERS.size(); layer++) {
            if (LAYERS.get(layer).contains(part(type))) {
                return layer;
            }
        }
        throw new AssertionError(type.getPackageName() + " is in no layer");
    }
}
