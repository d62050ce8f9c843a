package dev.mainspring.benchmarks

import com.github.quillraven.fleks.Component
import com.github.quillraven.fleks.ComponentType
import com.github.quillraven.fleks.IntervalSystem
import com.github.quillraven.fleks.configureWorld

class FleksPosition(var x: Float, var y: Float) : Component<FleksPosition> {
    override fun type() = FleksPosition

    companion object : ComponentType<FleksPosition>()
}

class FleksVelocity(var x: Float, var y: Float) : Component<FleksVelocity> {
    override fun type() = FleksVelocity

    companion object : ComponentType<FleksVelocity>()
}

class FleksHealth(var points: Int) : Component<FleksHealth> {
    override fun type() = FleksHealth

    companion object : ComponentType<FleksHealth>()
}

class FleksEmptySystem : IntervalSystem(), Counted {
    private var calls = 0L

    override fun onTick() {
        calls++
    }

    override fun calls() = calls
}

/** Fleks inlines its API into Kotlin callers, so its side of each benchmark is written here. */
class FleksPeer(size: Int, systemTypes: List<Class<*>>) {
    private val world = configureWorld(maxOf(size, 512)) {
        systems { systemTypes.forEach { add(it.getConstructor().newInstance() as IntervalSystem) } }
    }
    private val entities = Array(size) {
        world.entity {
            it += FleksPosition(0f, 0f)
            it += FleksVelocity(1f, 2f)
        }
    }

    fun addHealth() = with(world) { for (entity in entities) entity.configure { it += FleksHealth(3) } }

    fun removeHealth() = with(world) { for (entity in entities) entity.configure { it -= FleksHealth } }

    fun countHealth() = with(world) { entities.count { it has FleksHealth } }

    fun update() = world.update(1f / 60)

    fun systems() = world.systems.map { it as Counted }
}

/** A system that does nothing but count its calls. */
interface Counted {
    fun calls(): Long
}
