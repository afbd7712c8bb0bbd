package tictactoe.tools;

/** The bare program that start-up is compared with. */
public final class Hello {
    private Hello() {}

    public static void main(String[] args) {
        System.out.println("hello");
    }
}
