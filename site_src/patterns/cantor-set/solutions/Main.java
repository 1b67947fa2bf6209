import java.util.Scanner;

public class Main {
    static String cantor(int n) {
        if (n == 0) return "-";
        String third = cantor(n - 1);
        String gap = " ".repeat(third.length());
        return third + gap + third;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt())
            System.out.println(cantor(in.nextInt()));
    }
}
