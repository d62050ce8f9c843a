package duel

import dev.mainspring.annotation.Phase.UPDATE
import dev.mainspring.annotation.System
import dev.mainspring.engine.Engine
import dev.mainspring.room.Rooms
import dev.mainspring.system.SystemId
import dev.mainspring.test.EngineTester
import dev.mainspring.test.MainspringTest
import dev.mainspring.world.Mut
import dev.mainspring.world.Query
import org.assertj.core.api.Assertions.assertThat
import org.junit.jupiter.api.Test
import org.springframework.beans.factory.annotation.Autowired

@MainspringTest(Duel::class)
class DuelTest(@Autowired val tester: EngineTester, @Autowired val engine: Engine, @Autowired val rooms: Rooms) {

    private fun health() = tester.world().query(Health::class.java).map { it.points }

    @Test
    fun aNullableParameterIsOptional() {
        tester.tick(2)

        assertThat(health()).containsExactlyInAnyOrder(28, 24)
    }

    @Test
    fun anInternalSystemHasTheNameThatItsSourceGivesIt() {
        engine.run(SystemId.system("duel.hit")).join()

        assertThat(health()).containsExactlyInAnyOrder(29, 27)
    }

    class Smith {
        @System(UPDATE)
        private fun mend(fighter: Fighter, shield: Mut<Shield>?) {
            shield?.set(Shield(3))
        }
    }

    @Test
    fun soIsANullableMutOfAPrivateSystem() {
        val room = tester.room(rooms.open("smithy", Duel::class.java, Smith::class.java))
        room.tick(3)

        assertThat(room.world().query(Health::class.java).map { it.points }).containsExactlyInAnyOrder(29, 21)
    }

    @JvmRecord data class Armed(val health: Health, val shield: Shield?)

    @Test
    fun soIsANullableFieldOfARow() {
        assertThat(tester.world().query(Armed::class.java).map { it.shield == null }).containsExactlyInAnyOrder(true, false)
    }
}
