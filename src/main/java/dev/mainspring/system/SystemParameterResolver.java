package dev.mainspring.system;

/**
 * Gives systems a kind of parameter. Declare one as a bean. Such beans are asked first, in their order, then the
 * engine's own resolvers, and last the application's beans. Each parameter is resolved once for each engine.
 */
public interface SystemParameterResolver {

    boolean supports(SystemParameter parameter);

    /** To refuse the parameter, throw an exception whose message gives the cure. It joins the failure report. */
    Argument resolve(SystemParameter parameter);
}
