package dev.mainspring.system;

import java.io.Serializable;

/**
 * A method reference to a system, such as {@code Physics::move}. There is one interface for each number of parameters,
 * so that the compiler checks the reference. Nothing ever calls it: it is only asked which method it names.
 */
public interface SystemRef extends Serializable {

    @FunctionalInterface
    interface Of0<M> extends SystemRef {
        void run(M module) throws Exception;
    }

    @FunctionalInterface
    interface Of1<M, A> extends SystemRef {
        void run(M module, A a) throws Exception;
    }

    @FunctionalInterface
    interface Of2<M, A, B> extends SystemRef {
        void run(M module, A a, B b) throws Exception;
    }

    @FunctionalInterface
    interface Of3<M, A, B, C> extends SystemRef {
        void run(M module, A a, B b, C c) throws Exception;
    }

    @FunctionalInterface
    interface Of4<M, A, B, C, D> extends SystemRef {
        void run(M module, A a, B b, C c, D d) throws Exception;
    }

    @FunctionalInterface
    interface Of5<M, A, B, C, D, E> extends SystemRef {
        void run(M module, A a, B b, C c, D d, E e) throws Exception;
    }

    @FunctionalInterface
    interface Of6<M, A, B, C, D, E, F> extends SystemRef {
        void run(M module, A a, B b, C c, D d, E e, F f) throws Exception;
    }

    @FunctionalInterface
    interface Of7<M, A, B, C, D, E, F, G> extends SystemRef {
        void run(M module, A a, B b, C c, D d, E e, F f, G g) throws Exception;
    }

    @FunctionalInterface
    interface Of8<M, A, B, C, D, E, F, G, H> extends SystemRef {
        void run(M module, A a, B b, C c, D d, E e, F f, G g, H h) throws Exception;
    }

    @FunctionalInterface
    interface Of9<M, A, B, C, D, E, F, G, H, I> extends SystemRef {
        void run(M module, A a, B b, C c, D d, E e, F f, G g, H h, I i) throws Exception;
    }

    @FunctionalInterface
    interface Of10<M, A, B, C, D, E, F, G, H, I, J> extends SystemRef {
        void run(M module, A a, B b, C c, D d, E e, F f, G g, H h, I i, J j) throws Exception;
    }

    @FunctionalInterface
    interface Of11<M, A, B, C, D, E, F, G, H, I, J, K> extends SystemRef {
        void run(M module, A a, B b, C c, D d, E e, F f, G g, H h, I i, J j, K k) throws Exception;
    }

    @FunctionalInterface
    interface Of12<M, A, B, C, D, E, F, G, H, I, J, K, L> extends SystemRef {
        void run(M module, A a, B b, C c, D d, E e, F f, G g, H h, I i, J j, K k, L l) throws Exception;
    }
}
