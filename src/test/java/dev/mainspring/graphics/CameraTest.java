package dev.mainspring.graphics;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CameraTest {

    private final Studio studio = new Studio();
    private final Window window = studio.window;

    @Test
    void theOriginStartsInTheMiddleWithYUp() {
        assertThat(window.toScreen(0, 0)).isEqualTo(new Point(100, 50));
        assertThat(window.toWorld(0, 0)).isEqualTo(new Point(-100, 50));
    }

    @Test
    void panAndZoomConvertBothWays() {
        window.setCamera(Camera.at(10, 20).withZoom(4));
        assertThat(window.toScreen(15, 25)).isEqualTo(new Point(120, 30));
        assertThat(window.toWorld(120, 30)).isEqualTo(new Point(15, 25));
    }

    @Test
    void aFittedAreaStaysWholeInAWindowOfAnyShape() {
        window.setCamera(Camera.at(0, 0).fit(10, 10));
        assertThat(window.toWorld(0, 0)).isEqualTo(new Point(-10, 5));
        window.setSize(400, 800);
        assertThat(window.toWorld(0, 0)).isEqualTo(new Point(-5, 10));
    }

    @Test
    void atAFractionalScaleTheViewportIsInPixelsAndTheWorldKeepsItsSize() {
        studio.painter.display().resized(300, 150, 1.5f);
        DrawList list = studio.paint(1, canvas -> {});
        assertThat(new Size(list.width(), list.height())).isEqualTo(new Size(300, 150));
        assertThat(window.toWorld(300, 0)).isEqualTo(new Point(100, 50));
        assertThat(window.toWorld(165, 90)).isEqualTo(new Point(10, -10));
    }

    @Test
    void aMinimisedWindowKeepsItsLastSize() {
        studio.painter.display().resized(0, 0, 1);
        assertThat(window.toWorld(0, 0)).isEqualTo(new Point(-100, 50));
    }

    @Test
    void theCameraThatASystemSetsShowsTheEntitiesInTheSameFrameAndStays() {
        studio.world.spawn(Transform.at(5000, 0), Sprite.of(Color.RED, 2, 2));
        assertThat(studio.picture(1).all()).isEmpty();
        assertThat(studio.picture(canvas -> canvas.camera(Camera.at(5000, 0))).all())
                .hasSize(1);
        assertThat(studio.picture(1).camera()).isEqualTo(window.camera()).isEqualTo(Camera.at(5000, 0));
    }

    @Test
    void whatAnEarlierSystemDrewMovesWithTheCameraUnlessItChoseItsOwn() {
        Canvas later = studio.painter.newCanvas();
        List<Float> centers = new ArrayList<>();
        studio.paint(1, canvas -> {
                    canvas.rect(110, 0, 1, 1, Color.RED);
                    canvas.camera(Camera.at(-7, 0)).rect(0, 0, 1, 1, Color.RED);
                    later.camera(Camera.at(20, 0));
                })
                .forEachBatch((view, page, features, first, count) -> centers.add(view.x()));
        assertThat(centers).containsExactly(20f, -7f);
    }

    @Test
    void aScreenshotWithNoWindowFailsAtOnce() {
        assertThat(window.screenshot(Path.of("never.png")))
                .failsWithin(Duration.ZERO)
                .withThrowableThat()
                .withMessageContaining("no window");
    }
}
