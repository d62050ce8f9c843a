package dev.mainspring.physics.dynamics;

/**
 * Advances the moving bodies through one step. Several small sub-steps with one pass each make stiffer stacks and chains
 * than one large step with many passes.
 */
final class Solver {

    final Motions motions = new Motions();
    private final ContactSolver contacts;
    private final Softness jointSoftness = new Softness();
    private final Bag<JointSolver> joints = new Bag<>();

    /** The least number of sub-steps in a second. It is not a number for each step, so a game behaves alike at any tick rate. */
    private final int subStepRate;

    Solver(Scale scale, int subStepRate) {
        this.subStepRate = subStepRate;
        contacts = new ContactSolver(motions, scale);
    }

    /** Leaves the result in {@link #motions}. */
    void solve(Bag<Body> moving, Bag<Contact> active, Bag<Link> links, float gravityX, float gravityY, float seconds) {
        int subSteps = Math.max(1, (int) Math.ceil(seconds * subStepRate - 0.01));
        float subStep = seconds / subSteps;
        motions.load(moving, gravityX, gravityY, subStep);
        contacts.prepare(active, gravityX, gravityY, subStep);
        jointSoftness.tune(0.25f / subStep, 2, subStep);
        joints.clear();
        for (int i = 0; i < links.size(); i++) {
            Link link = links.get(i);
            if ((link.a.moving && link.a.isDynamic()) || (link.b.moving && link.b.isDynamic())) {
                link.solver.prepare(motions, subStep);
                joints.add(link.solver);
            }
        }
        for (int i = 0; i < subSteps; i++) {
            subStep(subStep);
        }
        contacts.finish();
    }

    private void subStep(float seconds) {
        motions.accelerate();
        for (int i = 0; i < joints.size(); i++) {
            joints.get(i).warmStart();
        }
        contacts.warmStart();
        for (int i = 0; i < joints.size(); i++) {
            joints.get(i).solve(jointSoftness, true);
        }
        contacts.solve(true);
        motions.advance(seconds);
        for (int i = 0; i < joints.size(); i++) {
            joints.get(i).measure();
            joints.get(i).solve(Softness.RIGID, false);
        }
        contacts.solve(false);
    }
}
