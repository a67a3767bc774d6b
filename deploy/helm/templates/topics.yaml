{{- if .Values.topics.apply }}
{{- with .Values.topics.file }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "siftline.metadata" (list $ "topics") | nindent 2 }}
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
    helm.sh/hook-weight: "-1"
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
data:
  topics.yaml: {{ quote . }}
{{- end }}
---
# It reads the shared settings too, so a mistake in them stops an upgrade before any worker is touched.
apiVersion: batch/v1
kind: Job
metadata:
  {{- include "siftline.metadata" (list . "topics") | nindent 2 }}
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
    helm.sh/hook-delete-policy: before-hook-creation
spec:
  backoffLimit: 3
  ttlSecondsAfterFinished: 86400
  template:
    metadata:
      labels:
        {{- merge (include "siftline.labels" (list . "topics") | fromYaml) .Values.stageDefaults.podLabels | toYaml | nindent 8 }}
      {{- with .Values.stageDefaults.podAnnotations }}
      annotations:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      restartPolicy: Never
      {{- include "siftline.pod" (list . 10001 10001) | nindent 6 }}
      {{- include "siftline.placement" .Values.stageDefaults | indent 6 }}
      {{- with .Values.serviceAccount.existing }}
      serviceAccountName: {{ quote . }}
      {{- end }}
      containers:
        - name: topics
          {{- include "siftline.image" (list . dict) | nindent 10 }}
          args:
            - topics
            - apply
            {{- if .Values.topics.update }}
            - --update
            {{- end }}
            {{- if .Values.topics.file }}
            - --file=/etc/siftline/topics/topics.yaml
            {{- end }}
          env:
            {{- include "siftline.variables" (list . .Values.settings .Values.stageDefaults.env) | indent 12 }}
          {{- include "siftline.envFrom" .Values.envSecrets | nindent 10 }}
          resources:
            requests: {cpu: 100m, memory: 128Mi}
            limits: {memory: 512Mi}
          terminationMessagePolicy: FallbackToLogsOnError
          securityContext:
            readOnlyRootFilesystem: true
            {{- include "siftline.confinement" . | nindent 12 }}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            {{- if .Values.topics.file }}
            - {name: topics, mountPath: /etc/siftline/topics, readOnly: true}
            {{- end }}
            {{- include "siftline.kafkaMounts" . | indent 12 }}
            {{- with .Values.stageDefaults.volumeMounts }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
      volumes:
        - {name: tmp, emptyDir: {}}
        {{- if .Values.topics.file }}
        - {name: topics, configMap: {name: {{ include "siftline.name" . }}-topics}}
        {{- end }}
        {{- include "siftline.kafkaVolumes" . | indent 8 }}
        {{- with .Values.stageDefaults.volumes }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
{{- end }}
