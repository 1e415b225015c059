import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;

/**
 * Plays many games of one compiled program in one JVM, for `smartnim check`.
 *
 * <p>Usage: java SmartnimRunner CLASS_FOLDER MAIN_CLASS. The orders on standard input and the signals
 * on standard output are described in src/process/hosted.rs. It works with Java 8 and later.
 */
public final class SmartnimRunner {
    /** A program that sleeps this often without reading is waiting for ever. */
    private static final int MOST_SLEEPS = 20000;
    /** A program may catch the error that ends its game, but not this often. */
    private static final int MOST_ESCAPES = 50;

    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static final Keyboard KEYBOARD = new Keyboard();
    private static BufferedReader orders;
    private static PrintStream screen;
    private static Random draws;
    private static long clock;
    private static int sleeps;
    private static int escapes;

    public static void main(String[] arguments) throws Exception {
        orders = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        screen = new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)), true, "UTF-8") {
            @Override
            public void close() {}
        };
        for (String order; (order = orders.readLine()) != null; ) {
            draws = new Random(Long.parseLong(order.substring(1)));
            clock = 1700000000000L + 1000L * draws.nextInt(100000000);
            sleeps = escapes = 0;
            KEYBOARD.open();
            System.setIn(KEYBOARD);
            System.setOut(screen);
            System.setErr(screen);
            int threads = Thread.activeCount();
            play(Paths.get(arguments[0]), arguments[1]);
            if (Thread.activeCount() > threads) {
                retire();
            }
            signal('D');
        }
        Runtime.getRuntime().halt(0);
    }

    /** A new class loader gives every game fresh static fields. */
    private static void play(Path folder, String mainClass) {
        try {
            start(Class.forName(mainClass, true, new Loader(folder)));
        } catch (Throwable thrown) {
            boolean isWrapped = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
            if (escapes == 0) {
                report(isWrapped ? thrown.getCause() : thrown);
            }
        }
    }

    /** Since Java 25, `main` need be neither static nor take arguments. */
    private static void start(Class<?> program) throws ReflectiveOperationException {
        Method main;
        try {
            main = program.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException missing) {
            main = program.getDeclaredMethod("main");
        }
        main.setAccessible(true);
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = program.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    }

    /** The program has started threads, which may still be playing; no other game can follow. */
    private static void retire() throws InterruptedException {
        Thread[] threads = new Thread[Thread.activeCount()];
        for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
            if (thread != Thread.currentThread() && !thread.isDaemon() && escapes == 0) {
                thread.join();
            }
        }
        signal('R');
        Runtime.getRuntime().halt(0);
    }

    private static void report(Throwable thrown) {
        signal('X');
        screen.println("Exception in thread \"main\" " + thrown);
        int shown = 0;
        StackTraceElement[] calls = thrown.getStackTrace();
        for (StackTraceElement call : calls) {
            if ((CLASSES.get(call.getClassName()) != null || call == calls[0]) && shown++ < 4) {
                screen.println("\tat " + call);
            }
        }
    }

    private static void signal(char letter) {
        screen.write(new byte[] {0, 'n', 'i', 'm', (byte) letter}, 0, 5);
    }

    /** Unwinds the program. It is an Error, which `catch (Exception e)` lets through. */
    private static Error leave() {
        if (++escapes > MOST_ESCAPES) {
            Runtime.getRuntime().halt(0);
        }
        return new Error("The game has ended.");
    }

    // The program's classes call the methods below in place of the library's.

    public static void exit(int status) {
        throw leave();
    }

    public static double random() {
        return draws.nextDouble();
    }

    public static Random newRandom() {
        return new Random(draws.nextLong());
    }

    /** Every look moves the clock on, so that a loop which waits for it ends. */
    public static long currentTimeMillis() {
        return ++clock;
    }

    public static long nanoTime() {
        return currentTimeMillis() * 1000003;
    }

    public static void sleep(long milliseconds) {
        clock += milliseconds;
        if (++sleeps > MOST_SLEEPS) {
            signal('S');
            Runtime.getRuntime().halt(0);
        }
    }

    public static void sleep(TimeUnit unit, long count) {
        sleep(unit.toMillis(count));
    }

    /** Hands over one line at a time, as a terminal does, and like it stays closed once closed. */
    private static final class Keyboard extends InputStream {
        private ByteBuffer line;
        private boolean closed;

        void open() {
            line = ByteBuffer.allocate(0);
            closed = false;
        }

        @Override
        public void close() {
            closed = true;
        }

        @Override
        public int available() {
            return line.remaining();
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            if (escapes > 0) {
                throw leave();
            } else if (closed) {
                throw new IOException("Stream closed");
            } else if (!line.hasRemaining()) {
                sleeps = 0;
                signal('W');
                String order = orders.readLine();
                if (order == null || order.startsWith("Q")) {
                    throw leave();
                } else if (order.startsWith("E")) {
                    return -1;
                }
                line = ByteBuffer.wrap(order.substring(1).concat("\n").getBytes(StandardCharsets.UTF_8));
            }
            int count = Math.min(length, line.remaining());
            line.get(buffer, offset, count);
            return count;
        }
    }

    private static final class Loader extends ClassLoader {
        private final Path folder;

        Loader(Path folder) {
            super(SmartnimRunner.class.getClassLoader());
            this.folder = folder;
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!CLASSES.containsKey(name)) {
                Path file = folder.resolve(name.replace('.', '/').concat(".class"));
                try {
                    boolean isOwn = !name.startsWith("SmartnimRunner") && Files.exists(file);
                    CLASSES.put(name, isOwn ? new Redirection(Files.readAllBytes(file)).apply() : null);
                } catch (IOException error) {
                    throw new ClassNotFoundException(name, error);
                }
            }
            byte[] code = CLASSES.get(name);
            if (code == null) {
                return getParent().loadClass(name);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, code, 0, code.length);
        }
    }

    /**
     * Points a class's calls for chance, time and exit at this runner.
     *
     * <p>Java offers no other way to seed `new Random()` or to survive `System.exit`. A class file
     * begins with a pool of constants, which its instructions refer to by number. For each method to
     * be replaced, a constant that names its stand-in is added to the pool, and each call is
     * overwritten by one of the same length, so that nothing else in the file moves.
     */
    private static final class Redirection {
        private static final int NEW = 0xbb, DUP = 0x59, VIRTUAL = 0xb6, SPECIAL = 0xb7, STATIC = 0xb8;
        private static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10, NAME_AND_TYPE = 12;
        /** The length of each kind of constant after its tag; a text gives its own. */
        private static final int[] LENGTHS = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        /** The library's method, the instruction that calls it, and the stand-in's name and type. */
        private static final Object[][] STAND_INS = {
            {"java/lang/System.exit(I)V", STATIC, "exit", "(I)V"},
            {"java/lang/Math.random()D", STATIC, "random", "()D"},
            {"java/util/Random.<init>()V", SPECIAL, "newRandom", "()Ljava/util/Random;"},
            {"java/lang/System.currentTimeMillis()J", STATIC, "currentTimeMillis", "()J"},
            {"java/lang/System.nanoTime()J", STATIC, "nanoTime", "()J"},
            {"java/lang/Thread.sleep(J)V", STATIC, "sleep", "(J)V"},
            {"java/util/concurrent/TimeUnit.sleep(J)V", VIRTUAL, "sleep", "(Ljava/util/concurrent/TimeUnit;J)V"},
        };

        private final byte[] file;
        private final int[] constants;
        private final int poolEnd;
        private final ByteArrayOutputStream added = new ByteArrayOutputStream();
        private int count;

        Redirection(byte[] file) {
            this.file = file;
            count = number(8);
            constants = new int[count];
            int at = 10;
            for (int index = 1; index < count; index++) {
                int tag = file[at];
                constants[index] = at;
                at += 1 + LENGTHS[tag] + (tag == TEXT ? number(at + 1) : 0);
                index += tag == LONG || tag == DOUBLE ? 1 : 0;
            }
            poolEnd = at;
        }

        byte[] apply() throws IOException {
            for (int index = 1; index < constants.length; index++) {
                if (constants[index] == 0 || file[constants[index]] != METHOD) {
                    continue;
                }
                int owner = field(index, 0), signature = field(index, 1);
                String method = text(field(owner, 0)) + "." + text(field(signature, 0)) + text(field(signature, 1));
                for (Object[] standIn : STAND_INS) {
                    if (standIn[0].equals(method)) {
                        int call = (Integer) standIn[1], target = addMethod((String) standIn[2], (String) standIn[3]);
                        // `new Random()` is three instructions; the zeros that pad its stand-in do nothing.
                        byte[] old = call == SPECIAL
                            ? bytes(NEW, owner >> 8, owner, DUP, call, index >> 8, index)
                            : bytes(call, index >> 8, index);
                        replace(old, Arrays.copyOf(bytes(STATIC, target >> 8, target), old.length));
                    }
                }
            }
            ByteBuffer result = ByteBuffer.allocate(file.length + added.size());
            result.put(file, 0, poolEnd).put(added.toByteArray()).put(file, poolEnd, file.length - poolEnd);
            return result.putShort(8, (short) count).array();
        }

        private int addMethod(String name, String type) throws IOException {
            int owner = add(CLASS, addText("SmartnimRunner"));
            return add(METHOD, owner, add(NAME_AND_TYPE, addText(name), addText(type)));
        }

        private int addText(String text) throws IOException {
            added.write(TEXT);
            new DataOutputStream(added).writeUTF(text);
            return count++;
        }

        private int add(int tag, int... fields) throws IOException {
            added.write(tag);
            for (int field : fields) {
                added.write(bytes(field >> 8, field));
            }
            return count++;
        }

        private void replace(byte[] old, byte[] replacement) {
            for (int at = poolEnd; at + old.length <= file.length; at++) {
                if (file[at] == old[0] && Arrays.equals(Arrays.copyOfRange(file, at, at + old.length), old)) {
                    System.arraycopy(replacement, 0, file, at, old.length);
                }
            }
        }

        private int number(int at) {
            return (file[at] & 0xff) << 8 | file[at + 1] & 0xff;
        }

        private int field(int constant, int which) {
            return number(constants[constant] + 1 + 2 * which);
        }

        private String text(int constant) {
            return new String(file, constants[constant] + 3, field(constant, 0), StandardCharsets.ISO_8859_1);
        }

        private static byte[] bytes(int... values) {
            byte[] bytes = new byte[values.length];
            for (int index = 0; index < values.length; index++) {
                bytes[index] = (byte) values[index];
            }
            return bytes;
        }
    }
}
