# A StatefulSet, because a room lives in one pod: each pod needs a name that players can be sent to, and a disk.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: arena
spec:
  serviceName: arena-servers
  podManagementPolicy: Parallel
  selector:
    matchLabels: {app: arena}
  template:
    metadata:
      labels: {app: arena}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8081"
        prometheus.io/path: /actuator/prometheus
    spec:
      # The preStop sleep, the rooms' grace period, and time for SHUTDOWN, HTTP and the database
      terminationGracePeriodSeconds: 180
      automountServiceAccountToken: false
      # They would put ARENA_* variables, which Spring reads as properties, into the pod
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: arena
          image: arena:1.0
          ports:
            - {name: play, containerPort: 8080}
            - {name: actuator, containerPort: 8081}
          env:
            - name: POD
              valueFrom:
                fieldRef: {fieldPath: metadata.name}
            # Where invitations point. Your edge proxy sends this host to the pod: see docs/deployment.md
            - {name: ARENA_ADDRESS, value: "https://$(POD).arena.example.com"}
            # So that the same-origin check of WebSockets sees the host and scheme that the browser used
            - {name: SERVER_FORWARDHEADERSSTRATEGY, value: native}
            # Longer than a match, so that none is cut short
            - {name: MAINSPRING_ROOMS_GRACEPERIOD, value: 105s}
          resources:
            requests: {cpu: "2", memory: 768Mi}
            # No CPU limit: throttling would hold ticks back
            limits: {memory: 768Mi}
          startupProbe:
            httpGet: {path: /actuator/health/liveness, port: actuator}
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /actuator/health/liveness, port: actuator}
            timeoutSeconds: 3
          readinessProbe:
            httpGet: {path: /actuator/health/readiness, port: actuator}
            periodSeconds: 2
          lifecycle:
            # Lets the Service stop sending players before the server starts refusing them
            preStop:
              sleep: {seconds: 5}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: scores, mountPath: /application/data}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: tmp, emptyDir: {}}
  volumeClaimTemplates:
    - metadata:
        name: scores
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 1Gi}
---
# For players who want any match: it picks a ready pod.
apiVersion: v1
kind: Service
metadata:
  name: arena
spec:
  selector: {app: arena}
  ports:
    - {name: play, port: 80, targetPort: play}
---
# For players who want one pod's room: arena-0.arena-servers, and so on.
apiVersion: v1
kind: Service
metadata:
  name: arena-servers
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: {app: arena}
  ports:
    - {name: play, port: 8080, targetPort: play}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: arena
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: arena}
---
# It needs an adapter that serves Prometheus's mainspring_rooms through the custom metrics API.
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: arena
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: StatefulSet, name: arena}
  minReplicas: 2
  maxReplicas: 20
  metrics:
    - type: Pods
      pods:
        metric: {name: mainspring_rooms}
        target: {type: AverageValue, averageValue: "50"}
  behavior:
    scaleDown:
      policies:
        - {type: Pods, value: 1, periodSeconds: 180}
