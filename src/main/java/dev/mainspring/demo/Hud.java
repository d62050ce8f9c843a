package dev.mainspring.demo;

import static dev.mainspring.annotation.Phase.POST_UPDATE;
import static dev.mainspring.annotation.Phase.RENDER;
import static dev.mainspring.system.SystemId.system;

import dev.mainspring.annotation.System;
import dev.mainspring.demo.Effects.Fading;
import dev.mainspring.demo.Hunt.Hawk;
import dev.mainspring.demo.Rules.Flow;
import dev.mainspring.demo.Rules.Round;
import dev.mainspring.demo.Rules.Screen;
import dev.mainspring.graphics.Canvas;
import dev.mainspring.graphics.Color;
import dev.mainspring.graphics.TextStyle;
import dev.mainspring.graphics.Transform;
import dev.mainspring.graphics.Window;
import dev.mainspring.input.Input;
import dev.mainspring.schedule.State;
import dev.mainspring.system.StartupTree;
import dev.mainspring.world.Commands;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Query;
import dev.mainspring.world.World;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The menus and the score. A startup tree builds them as entities: the panels first, then the labels of each. */
@Configuration(proxyBeanMethods = false)
class Hud {

    enum Page {
        MENU,
        STATUS,
        PAUSE,
        GAME_OVER
    }

    record Panel(Page page, float width, float height) implements EntityComponent {}

    /** Its text may hold {score}, {best}, {time} and {verdict}. */
    record Label(String text, float size, Color color) implements EntityComponent {}

    record Board(Entity entity, Panel panel, Transform at) {}

    static final Color CREAM = Color.rgb(0xfff4dc);

    private static final Color MUTED = Color.rgb(0xe2c4d8);
    private static final Color SHADE = Flock.INK.withAlpha(0.74f);

    @Bean
    static StartupTree screens() {
        return StartupTree.of(system(Hud::panels)
                .then(system(Hud::menu), system(Hud::status), system(Hud::pause), system(Hud::gameOver)));
    }

    @System
    void panels(Commands commands) {
        commands.spawn(new Panel(Page.MENU, 900, 330), Transform.at(0, -235));
        commands.spawn(new Panel(Page.STATUS, 1000, 76), Transform.at(0, -396));
        commands.spawn(new Panel(Page.PAUSE, 680, 230), Transform.at(0, 40));
        commands.spawn(new Panel(Page.GAME_OVER, 780, 400), Transform.at(0, 40));
    }

    @System
    void menu(Query<Board> boards, Commands commands) {
        new Writer(Page.MENU, boards, commands)
                .add(0, 102, "MURMURATION", 80, CREAM)
                .add(0, 26, "Dive through the starlings before night falls.", 25, CREAM)
                .add(0, -10, "Gold is worth 250. A crow takes a life: dive at it to win one.", 22, MUTED)
                .add(0, -68, "Press ENTER to hunt", 36, Flock.GOLD)
                .add(0, -128, "ARROWS or WASD steer   SPACE dive   ESC pause   M mute   Q quit", 20, MUTED);
    }

    @System
    void status(Query<Board> boards, Commands commands) {
        new Writer(Page.STATUS, boards, commands)
                .add(-130, 0, "{time}", 36, CREAM)
                .add(100, 0, "SCORE {score}", 36, Flock.GOLD)
                .add(370, 0, "BEST {best}", 26, MUTED);
    }

    @System
    void pause(Query<Board> boards, Commands commands) {
        new Writer(Page.PAUSE, boards, commands)
                .add(0, 36, "PAUSED", 72, CREAM)
                .add(0, -58, "ESC carry on   Q menu", 26, MUTED);
    }

    @System
    void gameOver(Query<Board> boards, Commands commands) {
        new Writer(Page.GAME_OVER, boards, commands)
                .add(0, 135, "GAME OVER", 60, CREAM)
                .add(0, 76, "{verdict}", 26, MUTED)
                .add(0, -4, "{score}", 92, Flock.GOLD)
                .add(0, -82, "BEST {best}", 26, CREAM)
                .add(0, -150, "ENTER hunt again   Q menu", 26, MUTED);
    }

    /** Adds labels to a panel that the tree's earlier depth has spawned. */
    private record Writer(Page page, Query<Board> boards, Commands commands) {

        Writer add(float x, float y, String text, float size, Color color) {
            for (Board board : boards) {
                if (board.panel().page() == page) {
                    commands.setParent(
                            commands.spawn(new Label(text, size, color), Transform.at(x, y)), board.entity());
                }
            }
            return this;
        }
    }

    @System(POST_UPDATE)
    void fullscreen(Input input, Window window) {
        if (input.wasPressed("fullscreen")) {
            window.setFullscreen(!window.isFullscreen());
        }
    }

    @System(RENDER)
    void drawPoints(Label label, Fading fading, Transform at, Canvas canvas) {
        Color color = label.color().withAlpha(2 * fading.opacity());
        canvas.text(
                label.text(), at.x(), at.y(), TextStyle.of(label.size(), color).centered());
    }

    @System(RENDER)
    void drawPanels(
            Query<Board> boards,
            Query<Round> rounds,
            World world,
            State<Screen> screen,
            State<Flow> flow,
            Canvas canvas) {
        Round round = rounds.single();
        for (Board board : boards) {
            Panel panel = board.panel();
            if (shows(panel.page(), screen.get(), flow.get())) {
                float left = board.at().x() - panel.width() / 2;
                float bottom = board.at().y() - panel.height() / 2;
                canvas.roundedRect(left, bottom, panel.width(), panel.height(), 22, SHADE);
                for (Entity child : world.children(board.entity())) {
                    Label label = world.get(child, Label.class);
                    Transform at = board.at().apply(world.get(child, Transform.class));
                    TextStyle style = TextStyle.of(label.size(), label.color()).centered();
                    canvas.text(fill(label.text(), round), at.x(), at.y(), style);
                }
            }
        }
    }

    /** The lives, and a bar that fills until the hawk can dive again. */
    @System(RENDER)
    void drawHawk(Hawk hawk, Query<Round> round, Canvas canvas) {
        for (int life = 0; life < Round.LIVES; life++) {
            Color tint = Color.WHITE.withAlpha(life < round.single().lives() ? 1 : 0.15f);
            canvas.sprite(Hunt.GLIDING, -440 + 70 * life, -396, 66, 66, (float) Math.PI / 2, tint);
        }
        float charge = Math.min(1, hawk.sinceDive() / Hawk.RECOVERY);
        canvas.roundedRect(-480 * charge, -352, 960 * charge, 8, 4, hawk.canDive() ? Flock.GOLD : MUTED);
    }

    private static boolean shows(Page page, Screen screen, Flow flow) {
        return switch (page) {
            case MENU -> screen == Screen.MENU;
            case STATUS -> screen == Screen.HUNT;
            case PAUSE -> flow == Flow.PAUSED;
            case GAME_OVER -> screen == Screen.GAME_OVER;
        };
    }

    private static String fill(String text, Round round) {
        int seconds = (int) Math.ceil(round.secondsLeft());
        return text.replace("{score}", Integer.toString(round.score()))
                .replace("{best}", Integer.toString(round.best()))
                .replace("{time}", seconds / 60 + ":" + seconds % 60 / 10 + seconds % 10)
                .replace("{verdict}", round.lives() > 0 ? "Night has fallen." : "The crows drove you off.");
    }
}
