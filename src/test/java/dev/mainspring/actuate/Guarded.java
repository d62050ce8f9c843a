package dev.mainspring.actuate;

import org.springframework.context.annotation.Bean;
import org.springframework.http.HttpMethod;
import org.springframework.security.config.Customizer;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configuration.EnableWebSecurity;
import org.springframework.security.core.userdetails.User;
import org.springframework.security.core.userdetails.UserDetailsService;
import org.springframework.security.provisioning.InMemoryUserDetailsManager;
import org.springframework.security.web.SecurityFilterChain;

/** Spring Security in front of the actuator. Each user's password is "secret". */
@EnableWebSecurity
class Guarded {

    @Bean
    SecurityFilterChain actuator(HttpSecurity http) {
        return http.securityMatcher("/actuator/**")
                .authorizeHttpRequests(requests -> {
                    requests.requestMatchers("/actuator/health/**").permitAll();
                    requests.requestMatchers(HttpMethod.GET).hasRole("VIEWER");
                    requests.anyRequest().hasRole("OPERATOR");
                })
                .httpBasic(Customizer.withDefaults())
                .build();
    }

    @Bean
    UserDetailsService users() {
        return new InMemoryUserDetailsManager(
                User.withUsername("viewer")
                        .password("{noop}secret")
                        .roles("VIEWER")
                        .build(),
                User.withUsername("operator")
                        .password("{noop}secret")
                        .roles("VIEWER", "OPERATOR")
                        .build());
    }
}
