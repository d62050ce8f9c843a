package dev.mainspring.graphics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.World;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpritesTest {

    record Tag() implements EntityComponent {}

    private static final Sprite DOT = Sprite.of(Color.RED, 2, 2);
    private static final float QUARTER = (float) Math.PI / 2;

    private final Studio studio = new Studio();
    private final World world = studio.world;

    @Test
    void everyFieldOfASpriteAndItsTransformReachesTheFrame() {
        Texture texture = Texture.of("classpath:none.png");
        Entity entity = world.spawn(
                Transform.at(1, 2).withRotation(3).withScale(4, 5),
                Sprite.of(texture, 6, 7).withColor(Color.BLUE).withFlip(true, false));
        world.spawn(Transform.at(0, 0));
        world.spawn(DOT);
        assertThat(studio.picture(1).all())
                .containsExactly(
                        new Drawn(Drawn.Kind.SPRITE, 1, 2, -24, 35, 3, Color.BLUE, false, texture, null, entity));
    }

    @Test
    void aSpriteIsDrawnBetweenItsLastTwoTicksAndTurnsTheShortWay() {
        Entity entity = world.spawn(Transform.at(0, 0).withRotation(3), DOT);
        studio.tick(
                () -> world.insert(entity, Transform.at(8, 4).withRotation(-3).withScale(3)));
        Drawn drawn = studio.picture(0.25f).sprites().get(0);
        assertThat(List.of(drawn.x(), drawn.y(), drawn.width())).containsExactly(2f, 1f, 3f);
        assertThat(Math.cos(drawn.rotation())).isCloseTo(Math.cos(3 + (2 * Math.PI - 6) / 4), within(1e-5));
        assertThat(studio.painter.frame().transform(entity).x()).isEqualTo(2);
    }

    @Test
    void aTeleportJumpsOnceAndThenGlidesAgain() {
        Entity entity = world.spawn(Transform.at(0, 0), DOT);
        studio.tick(() -> world.insert(entity, Transform.at(0, 0).teleportTo(80, 0)));
        assertThat(studio.picture(0.5f).sprites().get(0).x()).isEqualTo(80);
        studio.tick(
                () -> world.insert(entity, world.get(entity, Transform.class).moveBy(2, 0)));
        assertThat(studio.picture(0.5f).sprites().get(0).x()).isEqualTo(81);
    }

    @Test
    void anEntityThatGainsChangesOrLosesItsParentIsNotBlendedBetweenTwoSpaces() {
        Entity hero = world.spawn(Transform.at(50, 0));
        Entity thief = world.spawn(Transform.at(30, 0));
        Entity coin = world.spawn(Transform.at(50, 0), DOT);
        studio.tick(() -> {
            world.setParent(coin, hero);
            world.insert(coin, Transform.DEFAULT);
        });
        isDrawnAt(coin, 50);
        studio.tick(() -> {
            world.setParent(coin, thief);
            world.insert(coin, Transform.at(20, 0));
        });
        isDrawnAt(coin, 50);
        studio.tick(() -> world.insert(coin, Transform.at(22, 0)));
        isDrawnAt(coin, 51);
        studio.tick(() -> {
            world.removeParent(coin);
            world.insert(coin, Transform.at(52, 0));
        });
        isDrawnAt(coin, 52);
    }

    @Test
    void aParentThatTurnsRoundKeepsItsWidthAndGoesOnMoving() {
        Entity hero = world.spawn(Transform.at(0, 0), DOT);
        Entity sword = world.spawn(Transform.at(10, 0), DOT);
        world.setParent(sword, hero);
        studio.tick(() -> world.insert(hero, Transform.at(-4, 0).withScale(-1, 1)));
        assertThat(studio.picture(0.5f).sprites()).extracting(Drawn::width).containsExactly(-2f, -2f);
        isDrawnAt(hero, -2);
        isDrawnAt(sword, -12);
        studio.tick(() -> world.insert(hero, place(hero).withScale(0)));
        assertThat(studio.picture(0.5f).sprites()).extracting(Drawn::width).containsExactly(-1f, -1f);
    }

    @Test
    void skippingTheBlendWorksForEveryRespawnAndForThatTickAlone() {
        Entity other = world.spawn(Transform.at(0, 0), DOT);
        Entity hero = world.spawn(Transform.at(0, 0), DOT);
        for (int x : new int[] {80, -80, 40}) {
            studio.tick(() -> {
                world.insert(hero, Transform.DEFAULT.teleportTo(x, 0));
                world.insert(other, place(other).moveBy(2, 0));
                studio.window.skipBlend(hero);
                studio.window.skipBlend(Entity.NONE);
            });
            isDrawnAt(hero, x);
            isDrawnAt(other, place(other).x() - 1);
        }
        studio.tick(() -> world.insert(hero, place(hero).moveBy(2, 0)));
        isDrawnAt(hero, 41);
    }

    @Test
    void aPictureHasTheCellThatAnAnimationShows(@TempDir Path folder) {
        Texture sheet =
                Studio.image(folder.resolve("sheet.png"), 8, 8, (x, y) -> -1).nearest();
        world.spawn(Transform.at(0, 0), Sprite.of(sheet.cell(0, 0, 4, 4), 2, 2), Animation.loop(4, 1));
        for (int frame = 0; frame < 6; frame++) {
            studio.elapsed = frame;
            assertThat(studio.picture(1).sprites().get(0).texture())
                    .isEqualTo(sheet.cell(frame % 2, frame / 2 % 2, 4, 4));
        }
    }

    @Test
    void aNewEntityDoesNotGlideFromTheOneWhoseSlotAndRowItTook() {
        Entity old = world.spawn(Transform.at(-50, 0), DOT);
        studio.tick(() -> {
            world.despawn(old);
            assertThat(world.spawn(Transform.at(50, 0), DOT).index()).isEqualTo(old.index());
        });
        assertThat(studio.picture(0.5f).sprites().get(0).x()).isEqualTo(50);
    }

    /** From few layers and little churn, which needs no sort, to layers all over the range of an int. */
    @ParameterizedTest
    @CsvSource({"1, 0, 2500", "1, 3, 20", "1, 3, 2500", "3, 40, 2500", "5000, 400, 2500", "2147483647, 40, 600"})
    void underAnyChurnEachSpriteInViewIsWhereAModelPutsItInOrderOfLayerThenIndex(int layers, int churn, int size) {
        Random random = new Random(layers);
        List<Entity> alive = new ArrayList<>();
        Runnable spawn = () -> alive.add(world.spawn(
                Transform.at(random.nextInt(-2, 3) * 80, random.nextInt(20)),
                DOT.withLayer(layers == 1 ? 0 : random.nextInt(-layers, layers))));
        while (alive.size() < size) {
            spawn.run();
        }
        for (int tick = 0; tick < 8; tick++) {
            Map<Entity, Float> before = new HashMap<>();
            alive.forEach(entity -> before.put(entity, place(entity).y()));
            studio.tick(() -> {
                for (int i = 0; i < churn; i++) {
                    world.despawn(alive.remove(random.nextInt(alive.size())));
                    spawn.run();
                    world.insert(alive.get(random.nextInt(alive.size())), new Tag());
                    world.remove(alive.get(random.nextInt(alive.size())), Tag.class);
                }
                alive.forEach(entity -> world.insert(entity, place(entity).moveBy(0, random.nextInt(-2, 3))));
            });
            List<Entity> expected = alive.stream()
                    .filter(entity -> Math.abs(place(entity).x()) < 100)
                    .sorted(Comparator.comparingInt((Entity entity) ->
                                    world.get(entity, Sprite.class).layer())
                            .thenComparingInt(Entity::index))
                    .toList();
            List<Float> heights = expected.stream()
                    .map(entity -> (before.getOrDefault(entity, place(entity).y())
                                    + place(entity).y())
                            / 2)
                    .toList();
            assertThat(studio.picture(0.5f).all().stream().map(Drawn::entity).toList())
                    .isEqualTo(expected);
            List<Float> drawn = new ArrayList<>();
            DrawList list = studio.paint(0.5f, canvas -> {});
            list.forEachBatch((view, page, features, first, count) -> {
                for (int quad = first; quad < first + count; quad++) {
                    drawn.add(Float.intBitsToFloat(list.quads()[quad * DrawList.WORDS + 1]));
                }
            });
            assertThat(drawn).isEqualTo(heights);
        }
    }

    @Test
    void aChildFollowsItsParentsPlaceTurnAndScaleThroughAGroupWithNoTransform() {
        Entity parent = world.spawn(Transform.at(0, 0).withRotation(QUARTER).withScale(2));
        Entity group = world.spawn();
        Entity child = world.spawn(Transform.at(5, 0), DOT);
        world.setParent(group, parent);
        world.setParent(child, group);
        studio.tick(() -> world.insert(parent, place(parent).moveTo(20, 0)));
        Drawn drawn = studio.picture(0.5f).sprite(child).orElseThrow();
        assertThat(new float[] {drawn.x(), drawn.y(), drawn.width(), drawn.rotation()})
                .containsExactly(new float[] {10, 10, 4, QUARTER}, within(1e-4f));
        assertThat(studio.painter.frame().transform(child).y()).isCloseTo(10, within(1e-4f));
    }

    @Test
    void inAMirroredParentAChildTurnsTheOtherWay() {
        assertThat(Transform.at(0, 0).withScale(-1, 1).apply(Transform.at(3, 4).withRotation(1)))
                .isEqualTo(new Transform(-3, 4, -1, -1, 1, 0));
    }

    @Test
    void aChainAHundredThousandDeepIsDrawn() {
        Entity leaf = world.spawn(Transform.at(0, 0), DOT);
        Entity top = leaf;
        for (int i = 0; i < 100_000; i++) {
            Entity parent = world.spawn(Transform.at(i < 7 ? 1 : 0, 0));
            world.setParent(top, parent);
            top = parent;
        }
        assertThat(studio.picture(1).sprite(leaf).orElseThrow().x()).isEqualTo(7);
    }

    @Test
    void drawingChangesNothingInTheWorld() {
        world.spawn(Transform.at(1, 2), Sprite.of(Texture.of("classpath:none.png"), 2, 2), Animation.loop(2, 1));
        long checksum = world.checksum();
        studio.tick(() -> {});
        studio.picture(0.5f);
        assertThat(world.checksum()).isEqualTo(checksum);
    }

    @Test
    void theScreenLiesOverTheWorldAndTheWorldOverTheEntitiesUnlessALayerSaysOtherwise() {
        world.spawn(Transform.at(0, 0), Sprite.of(Color.rgb(2), 2, 2));
        world.spawn(Transform.at(0, 0), Sprite.of(Color.rgb(4), 2, 2).withLayer(Integer.MAX_VALUE));
        Picture picture = studio.picture(canvas -> {
            canvas.screen().rect(0, 0, 1, 1, Color.rgb(6));
            canvas.world().circle(0, 0, 1, Color.rgb(5));
            canvas.layer(0).line(0, 0, 1, 1, Color.rgb(3));
            canvas.screen().layer(-1).rect(0, 0, 1, 1, Color.rgb(1));
        });
        assertThat(picture.all())
                .extracting(drawn -> drawn.color().argb() & 255)
                .containsExactly(1, 2, 3, 4, 5, 6);
    }

    @Test
    void oneSystemsCanvasLeavesAnothersAndTheNextFramesAlone() {
        Canvas other = studio.painter.newCanvas();
        Picture first = studio.picture(canvas -> {
            canvas.screen();
            other.rect(0, 0, 1, 1, Color.RED);
            canvas.rect(0, 0, 1, 1, Color.RED);
        });
        Picture second = studio.picture(canvas -> canvas.rect(0, 0, 1, 1, Color.RED));
        assertThat(first.all()).extracting(Drawn::onScreen).containsExactly(false, true);
        assertThat(second.all()).extracting(Drawn::onScreen).containsExactly(false);
        assertThatIllegalStateException()
                .isThrownBy(() -> other.rect(0, 0, 1, 1, Color.RED))
                .withMessageContaining("RENDER");
    }

    @Test
    void imagesShapesAndTextShareOneDrawCallAndOnlyAnotherFilterBreaksIt(@TempDir Path folder) {
        Texture one = Studio.image(folder.resolve("one.png"), 4, 4, (x, y) -> -1);
        Texture two = Studio.image(folder.resolve("two.jpg"), 90, 50, (x, y) -> -1);
        assertThat(studio.batches(canvas -> canvas.sprite(one, 0, 0, 1, 1)
                        .circle(0, 0, 1, Color.RED)
                        .sprite(two, 0, 0, 1, 1)
                        .text("ab", 0, 0, 10, Color.RED)
                        .sprite(one.nearest(), 0, 0, 1, 1)
                        .rect(0, 0, 1, 1, Color.RED)))
                .containsExactly(5, 2);
    }

    @Test
    void aSteadyFrameAllocatesNothingForEachSprite(@TempDir Path folder) {
        Texture sheet = Studio.image(folder.resolve("sheet.png"), 8, 4, (x, y) -> -1);
        Sprite cell = Sprite.of(sheet.cell(0, 0, 4, 4), 2, 2);
        Entity last = Entity.NONE;
        for (int i = 0; i < 20_000; i++) {
            Entity entity = world.spawn(Transform.at(i % 150, 0), i % 2 == 0 ? DOT : cell.withLayer(i % 7));
            switch (i % 5) {
                case 1 -> world.setParent(entity, last);
                case 2 -> world.insert(entity, Animation.loop(2, 5));
                default -> {}
            }
            last = entity;
        }
        TextStyle style = TextStyle.of(9, Color.RED);
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int frame = 0; frame < 5; frame++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            studio.tick(() -> {});
            studio.paint(0.5f, canvas -> {
                for (int i = 0; i < 2_000; i++) {
                    canvas.sprite(sheet, 0, 0, 1, 1).circle(0, 0, 1, Color.RED).text("score", 0, 0, style);
                }
            });
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isLessThan(2_000);
    }

    /** Halfway between the last two ticks. */
    private void isDrawnAt(Entity entity, float x) {
        assertThat(studio.picture(0.5f).sprite(entity).orElseThrow().x()).isEqualTo(x);
        assertThat(studio.painter.frame().transform(entity).x()).isEqualTo(x);
    }

    private Transform place(Entity entity) {
        return world.get(entity, Transform.class);
    }
}
