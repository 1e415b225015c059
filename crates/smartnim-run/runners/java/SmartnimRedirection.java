import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/**
 * Points a class's calls for chance, time, exit and the console at the runner.
 *
 * <p>Java offers no other way to seed `new Random()` or to survive `System.exit`. A class file
 * begins with a pool of constants, which its instructions refer to by number. For each method to
 * be replaced, a constant that names its stand-in is added to the pool, and each call is
 * overwritten by one of the same length, so that nothing else in the file moves.
 */
final class SmartnimRedirection {
    private static final int NEW = 0xbb, DUP = 0x59, VIRTUAL = 0xb6, SPECIAL = 0xb7, STATIC = 0xb8;
    private static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10, NAME_AND_TYPE = 12;
    /** The length of each kind of constant after its tag; a text gives its own. */
    private static final int[] LENGTHS = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    /**
     * The methods that are replaced, each after the instruction that calls it. A stand-in has the
     * same name, and takes first the object that the method was called on.
     */
    private static final List<String> REPLACED = Arrays.asList((
        "static System.exit(I)V,static Math.random()D,new Random.<init>()V,new SecureRandom.<init>()V,"
        + "virtual ThreadLocalRandom.nextInt(I)I,virtual ThreadLocalRandom.nextInt(II)I,"
        + "virtual ThreadLocalRandom.nextBoolean()Z,static Collections.shuffle(List;)V,"
        + "static System.currentTimeMillis()J,static System.nanoTime()J,static Thread.sleep(J)V,"
        + "virtual TimeUnit.sleep(J)V,virtual ProcessBuilder.start()Process;,virtual Runtime.exec(String;)Process;"
        + (SmartnimRunner.ONLY_SEED != null ? "" : ",static System.console()Console;,virtual Console.readLine()String;,"
        + "virtual Console.readLine(String;[Object;)String;,virtual Console.printf(String;[Object;)Console;,"
        + "virtual Console.writer()PrintWriter;,virtual Console.flush()V")).split(","));

    private final byte[] file;
    private final int[] constants;
    private final int poolEnd;
    private final ByteArrayOutputStream added = new ByteArrayOutputStream();
    private int count;

    SmartnimRedirection(byte[] file) {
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
            String type = text(field(owner, 0)), name = text(field(signature, 0)), shape = text(field(signature, 1));
            String simpleType = type.substring(type.lastIndexOf('/') + 1);
            String method = type.startsWith("java/") ? simpleType + "." + name + shape.replaceAll("Ljava/(\\w+/)+", "") : "";
            if (REPLACED.contains("static " + method)) {
                redirect(bytes(STATIC, index >> 8, index), name, shape);
            } else if (REPLACED.contains("virtual " + method)) {
                redirect(bytes(VIRTUAL, index >> 8, index), name, "(L" + type + ";" + shape.substring(1));
            } else if (REPLACED.contains("new " + method)) {
                redirect(bytes(NEW, owner >> 8, owner, DUP, SPECIAL, index >> 8, index), "new" + simpleType, "()L" + type + ";");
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

    private void redirect(byte[] old, String name, String type) throws IOException {
        int target = addMethod(name, type);
        // `new Random()` is three instructions; the zeros that pad its stand-in do nothing.
        byte[] replacement = Arrays.copyOf(bytes(STATIC, target >> 8, target), old.length);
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
