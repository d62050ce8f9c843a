package dev.mainspring.compiler.rows;

import dev.mainspring.compiler.inline.Facts;
import dev.mainspring.compiler.inline.Pass;
import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.world.Mut;
import dev.mainspring.world.storage.BorrowScope;
import org.jspecify.annotations.Nullable;

/**
 * For how long the {@link Mut}s of some rows are valid.
 *
 * @param hintIfKept what to learn if one of them may outlive its row; null if the scope already allows for that
 */
record Borrow(Reg scope, Reg ticket, @Nullable Object hintIfKept) {
    /** The group of the facts that say that a ticket is still good. */
    static final Object VALID = "valid";

    static Borrow of(Pass pass, Reg scope, @Nullable Object hintIfKept) {
        Borrow borrow = new Borrow(scope, pass.linkage.call(BorrowScope.class, "ticket", true, scope), hintIfKept);
        pass.facts.add(borrow.validity());
        return borrow;
    }

    private Facts.Key validity() {
        return new Facts.Key(VALID, scope, ticket);
    }

    /**
     * @param check the method of {@link BorrowScope} that throws
     */
    void require(Pass pass, String check) {
        if (pass.facts.add(validity())) {
            pass.linkage.call(BorrowScope.class, check, false, scope, ticket);
        }
    }
}
