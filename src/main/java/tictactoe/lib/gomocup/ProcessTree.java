package tictactoe.lib.gomocup;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A process and all that it starts. They are ended together, at the latest when this JVM ends. */
final class ProcessTree {
    /** Set by the app's launcher on Linux. Another such launcher that inherits it misreads its own arguments. */
    private static final String LAUNCHER_FLAG = "_JPACKAGE_LAUNCHER";

    private final Set<ProcessHandle> members = new LinkedHashSet<>();
    private final Thread atShutdown = new Thread(this::killMembers, "end program");

    /** Synchronized, so that the shutdown hook cannot run before the new process is in {@link #members}. */
    synchronized Process start(List<String> command) throws IOException, InterruptedException {
        try {
            Runtime.getRuntime().addShutdownHook(atShutdown);
        } catch (IllegalStateException shuttingDown) {
            throw new InterruptedException();
        }
        try {
            ProcessBuilder builder = new ProcessBuilder(command);
            builder.environment().remove(LAUNCHER_FLAG);
            Process process = builder.start();
            members.add(process.toHandle());
            return process;
        } catch (IOException notStarted) {
            kill();
            throw notStarted;
        }
    }

    /** The system forgets whose child a process was once its parent ends, so they are noted while it lives. */
    synchronized void noteDescendants() {
        members.removeIf(member -> !member.isAlive());
        members.addAll(members.stream().flatMap(ProcessHandle::descendants).toList());
    }

    void kill() {
        killMembers();
        try {
            Runtime.getRuntime().removeShutdownHook(atShutdown);
        } catch (IllegalStateException shuttingDown) {
            // The hook will find nothing left to do.
        }
    }

    private synchronized void killMembers() {
        noteDescendants();
        members.forEach(ProcessHandle::destroyForcibly);
        members.clear();
    }
}
