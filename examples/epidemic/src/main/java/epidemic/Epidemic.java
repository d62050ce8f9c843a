package epidemic;

import dev.mainspring.Mainspring;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class Epidemic {

    public static void main(String[] args) {
        Mainspring.run(Epidemic.class, args);
    }
}
