// The public class Decoy is only in this comment, and the file is named after no class.
package contest.lava;

import java.io.*;
import java.util.*;

class Ground {
    public class Unused {}

    char[][] cells;
    int force;

    void flood() {
        Deque<int[]> pending = new ArrayDeque<>();
        pending.add(new int[] {0, 0});
        while (!pending.isEmpty()) {
            int[] at = pending.poll();
            int row = at[0], col = at[1];
            if (Math.min(row, col) >= 0 && Math.max(row, col) < cells.length
                    && cells[row][col] != '*' && cells[row][col] - '0' <= force) {
                cells[row][col] = '*';
                pending.add(new int[] {row + 1, col});
                pending.add(new int[] {row - 1, col});
                pending.add(new int[] {row, col + 1});
                pending.add(new int[] {row, col - 1});
            }
        }
    }
}

public final class Fissura {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] header = in.readLine().split(" ");
        Ground ground = new Ground();
        ground.cells = new char[Integer.parseInt(header[0])][];
        ground.force = Integer.parseInt(header[1]);
        for (int row = 0; row < ground.cells.length; row++) {
            ground.cells[row] = in.readLine().toCharArray();
        }
        ground.flood();
        for (char[] row : ground.cells) {
            System.out.println(row);
        }
    }
}
