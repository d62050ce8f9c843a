package duel

import dev.mainspring.annotation.Phase.STARTUP
import dev.mainspring.annotation.Phase.UPDATE
import dev.mainspring.annotation.System
import dev.mainspring.engine.Engine
import dev.mainspring.system.Tick
import dev.mainspring.world.Commands
import dev.mainspring.world.EntityComponent
import dev.mainspring.world.Mut
import org.springframework.boot.autoconfigure.SpringBootApplication
import org.springframework.boot.runApplication

@JvmRecord data class Fighter(val name: String) : EntityComponent

@JvmRecord data class Health(val points: Int) : EntityComponent

@JvmRecord data class Shield(val strength: Int) : EntityComponent

/** Two fighters take a blow in each tick, until one of them falls. */
@SpringBootApplication(proxyBeanMethods = false)
class Duel {

    @System(STARTUP)
    fun enter(commands: Commands) {
        commands.spawn(Fighter("Ada"), Health(30), Shield(2))
        commands.spawn(Fighter("Bert"), Health(30))
    }

    // It runs after hit, although it comes first
    @System(UPDATE, after = ["duel.hit"])
    private fun judge(fighter: Fighter, health: Health, tick: Tick, engine: Engine) {
        if (health.points <= 0) {
            println("${fighter.name} falls in tick ${tick.number()}")
            engine.exit(0)
        }
    }

    // The question mark makes the shield optional, so this runs for both fighters
    @System(UPDATE)
    internal fun hit(health: Mut<Health>, shield: Shield?) {
        health.set(Health(health.get().points - 3 + (shield?.strength ?: 0)))
    }
}

fun main(args: Array<String>) {
    runApplication<Duel>(*args)
}
