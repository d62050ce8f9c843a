package dev.mainspring.benchmarks.sprites;

import static org.lwjgl.glfw.GLFW.*;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.GdxNativesLoader;
import java.lang.reflect.Array;
import java.lang.reflect.Proxy;
import java.util.function.BiConsumer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWErrorCallback;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11;
import org.lwjgl.system.Configuration;

/**
 * SpriteBatch at its fastest: the largest batch, one texture, packed colours, plain arrays, and no interpolation or
 * culling. It opens the window itself, since Lwjgl3Application cannot draw offscreen.
 */
public final class LibGdxSide {

    private final SpriteBatch batch = new SpriteBatch(8191);
    private final TextureRegion region;
    private final long window;
    private long indices;
    private long nextStep;

    private LibGdxSide(long window) {
        this.window = window;
        Texture texture = new Texture(new Pixmap(new FileHandle(Crowd.TEXTURE)));
        texture.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
        region = new TextureRegion(texture);
        batch.getProjectionMatrix().setToOrtho2D(0, 0, Crowd.WIDTH, Crowd.HEIGHT);
    }

    public static void main(String[] args) throws ReflectiveOperationException {
        GdxNativesLoader.load();
        long window = open();
        var binding =
                Class.forName("com.badlogic.gdx.backends.lwjgl3.Lwjgl3GL20").getDeclaredConstructor();
        binding.setAccessible(true);
        Gdx.gl = Gdx.gl20 = (GL20) binding.newInstance();
        Gdx.app = idle(Application.class, (name, arguments) -> {});
        Gdx.graphics = idle(Graphics.class, (name, arguments) -> {});
        Trial.report("renderer", "name", GL11.glGetString(GL11.GL_RENDERER));
        LibGdxSide side = new LibGdxSide(window);
        if (args[0].equals("fps")) {
            Crowd.KINDS.forEach(side::frames);
        } else {
            Gdx.gl = Gdx.gl20 = idle(GL20.class, side::count);
            Trial.eachKindWarmed(side::prepare);
        }
        glfwTerminate();
    }

    private void prepare(Crowd.Kind kind) {
        Crowd crowd = new Crowd(kind);
        float[] colors = colors(crowd);
        double nanos = Trial.median(() -> {
            crowd.move();
            indices = 0;
            long start = System.nanoTime();
            draw(crowd, colors, kind.rotated());
            long spent = System.nanoTime() - start;
            Trial.expect(indices / 6, crowd);
            return spent;
        });
        Trial.report("cpu", kind, nanos / crowd.count);
    }

    private void frames(Crowd.Kind kind) {
        Crowd crowd = new Crowd(kind);
        float[] colors = colors(crowd);
        nextStep = System.nanoTime();
        double rate = Trial.rate(() -> {
            for (; nextStep < System.nanoTime(); nextStep += (long) (Crowd.STEP * 1e9)) {
                crowd.move();
            }
            glfwPollEvents();
            Gdx.gl.glClear(GL20.GL_COLOR_BUFFER_BIT);
            draw(crowd, colors, kind.rotated());
            if (Trial.OFFSCREEN) {
                Gdx.gl.glFinish();
            } else {
                glfwSwapBuffers(window);
            }
        });
        Trial.report("fps", kind, rate);
        Gdx.gl.glClear(GL20.GL_COLOR_BUFFER_BIT);
        draw(crowd, colors, kind.rotated());
        int[] pixels = new int[Crowd.WIDTH * Crowd.HEIGHT];
        GL11.glReadPixels(0, 0, Crowd.WIDTH, Crowd.HEIGHT, GL11.GL_RGBA, GL11.GL_UNSIGNED_BYTE, pixels);
        Trial.report("brightness", kind, Trial.brightness(pixels));
    }

    private void draw(Crowd crowd, float[] colors, boolean rotated) {
        batch.begin();
        if (rotated) {
            drawRotated(crowd, colors);
        } else {
            drawUpright(crowd, colors);
        }
        batch.end();
    }

    private void drawUpright(Crowd crowd, float[] colors) {
        float half = Crowd.SIZE / 2;
        for (int i = 0; i < crowd.count; i++) {
            batch.setPackedColor(colors[i]);
            batch.draw(region, crowd.x[i] - half, crowd.y[i] - half, Crowd.SIZE, Crowd.SIZE);
        }
    }

    private void drawRotated(Crowd crowd, float[] colors) {
        float half = Crowd.SIZE / 2;
        for (int i = 0; i < crowd.count; i++) {
            batch.setPackedColor(colors[i]);
            float degrees = crowd.angle[i] * MathUtils.radiansToDegrees;
            batch.draw(region, crowd.x[i] - half, crowd.y[i] - half, half, half, Crowd.SIZE, Crowd.SIZE, 1, 1, degrees);
        }
    }

    private void count(String call, Object[] arguments) {
        indices += call.equals("glDrawElements") ? (int) arguments[1] : 0;
    }

    private static float[] colors(Crowd crowd) {
        float[] colors = new float[crowd.count];
        for (int i = 0; i < colors.length; i++) {
            colors[i] = new Color(crowd.rgb[i] << 8 | 255).toFloatBits();
        }
        return colors;
    }

    private static long open() {
        GLFWErrorCallback.createThrow().set();
        glfwInitHint(GLFW_PLATFORM, Trial.OFFSCREEN ? GLFW_PLATFORM_NULL : GLFW_ANY_PLATFORM);
        glfwInit();
        glfwWindowHint(GLFW_CONTEXT_CREATION_API, Trial.OFFSCREEN ? GLFW_EGL_CONTEXT_API : GLFW_NATIVE_CONTEXT_API);
        glfwWindowHint(GLFW_DEPTH_BITS, 0);
        glfwWindowHint(GLFW_STENCIL_BITS, 0);
        glfwWindowHint(GLFW_ALPHA_BITS, 0);
        long window = glfwCreateWindow(Crowd.WIDTH, Crowd.HEIGHT, "libGDX", 0, 0);
        glfwMakeContextCurrent(window);
        Configuration.OPENGL_EXPLICIT_INIT.set(true);
        GL.create(GLFW::glfwGetProcAddress);
        GL.createCapabilities();
        glfwSwapInterval(0);
        return window;
    }

    /** Tells the listener of each call, and answers with zero, false or null. */
    private static <T> T idle(Class<T> type, BiConsumer<String, Object[]> listener) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (self, method, args) -> {
            listener.accept(method.getName(), args);
            Class<?> result = method.getReturnType();
            if (method.getName().equals("equals")) {
                return self == args[0];
            }
            return result == void.class ? null : Array.get(Array.newInstance(result, 1), 0);
        }));
    }
}
