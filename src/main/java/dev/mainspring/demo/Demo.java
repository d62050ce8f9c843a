package dev.mainspring.demo;

import dev.mainspring.Mainspring;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication(proxyBeanMethods = false)
public class Demo {

    public static void main(String[] args) {
        Mainspring.run(Demo.class, args);
    }
}
