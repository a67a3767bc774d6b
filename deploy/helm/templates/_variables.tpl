{{/* A container's variables for Kafka and for `settings`. Takes (list $ SETTINGS ENV). */}}
{{- define "siftline.variables" -}}
{{- $kafka := (first .).Values.kafka }}
{{- $owned := dict "kafka.bootstrap" "kafka.bootstrap" "kafka.prefix" "kafka.prefix" "worker.metrics_port" "" "worker.metrics_host" "" }}
{{- $variables := dict "SIFTLINE_KAFKA_BOOTSTRAP" $kafka.bootstrap "SIFTLINE_KAFKA_PREFIX" $kafka.prefix }}
{{- range $section, $table := index . 1 }}
  {{- range $name, $value := $table }}
    {{- $key := printf "%s.%s" $section $name }}
    {{- if hasKey $owned $key }}
      {{- $instead := get $owned $key }}
      {{- fail (printf "Scalers and probes rest on the setting %s, so the chart sets it.%s" $key (empty $instead | ternary "" (printf " Use the value %s." $instead))) }}
    {{- end }}
    {{- if not (kindIs "invalid" $value) }}
      {{- $_ := set $variables (printf "SIFTLINE_%s_%s" $section $name | upper) $value }}
    {{- end }}
  {{- end }}
{{- end }}
{{- $client := dict }}
{{- if $kafka.tls.enabled }}
  {{- $_ := set $client "SECURITY_PROTOCOL" "SSL" }}
{{- else if or $kafka.tls.caSecret $kafka.tls.clientSecret }}
  {{- fail "kafka.tls names a Secret, but kafka.tls.enabled is false." }}
{{- end }}
{{- if $kafka.tls.caSecret }}
  {{- $_ := set $client "SSL_CA_LOCATION" "/etc/siftline/kafka-ca/ca.crt" }}
{{- end }}
{{- if $kafka.tls.clientSecret }}
  {{- $_ := set $client "SSL_CERTIFICATE_LOCATION" "/etc/siftline/kafka-client/tls.crt" }}
  {{- $_ := set $client "SSL_KEY_LOCATION" "/etc/siftline/kafka-client/tls.key" }}
{{- end }}
{{- if ne (empty $kafka.sasl.mechanism) (empty $kafka.sasl.secret) }}
  {{- fail "Set both kafka.sasl.mechanism and kafka.sasl.secret, or neither." }}
{{- end }}
{{- if $kafka.sasl.mechanism }}
  {{- $_ := set $client "SECURITY_PROTOCOL" ($kafka.tls.enabled | ternary "SASL_SSL" "SASL_PLAINTEXT") }}
  {{- $_ := set $client "SASL_MECHANISM" $kafka.sasl.mechanism }}
  {{- range list "username" "password" }}
- name: SIFTLINE_KAFKA_CLIENT_SASL_{{ upper . }}
  valueFrom:
    secretKeyRef: {name: {{ quote $kafka.sasl.secret }}, key: {{ . }}}
  {{- end }}
{{- end }}
{{- range $name, $value := $client }}
  {{- $_ := set $variables (printf "SIFTLINE_KAFKA_CLIENT_%s" $name) $value }}
{{- end }}
{{- include "siftline.env" (mergeOverwrite $variables (last . | default dict)) }}
{{- end }}

{{/* A map as a container's `env`. */}}
{{- define "siftline.env" -}}
{{- range $name, $value := . }}
- name: {{ quote $name }}
  value: {{ include "siftline.text" $value | quote }}
{{- end }}
{{- end }}

{{/* JSON keeps 2147483648 from turning into 2.147483648e+09. */}}
{{- define "siftline.text" -}}
{{ kindIs "string" . | ternary . (toJson .) }}
{{- end }}

{{- define "siftline.envFrom" -}}
{{- with . -}}
envFrom:
  {{- range . }}
  - secretRef: {name: {{ quote . }}}
  {{- end }}
{{- end }}
{{- end }}

{{- define "siftline.kafkaMounts" -}}
{{- if .Values.kafka.tls.caSecret }}
- {name: kafka-ca, mountPath: /etc/siftline/kafka-ca, readOnly: true}
{{- end }}
{{- if .Values.kafka.tls.clientSecret }}
- {name: kafka-client, mountPath: /etc/siftline/kafka-client, readOnly: true}
{{- end }}
{{- end }}

{{- define "siftline.kafkaVolumes" -}}
{{- with .Values.kafka.tls.caSecret }}
- name: kafka-ca
  # The same Secret often holds the authority's own key.
  secret: {secretName: {{ quote . }}, items: [{key: ca.crt, path: ca.crt}]}
{{- end }}
{{- with .Values.kafka.tls.clientSecret }}
- name: kafka-client
  secret: {secretName: {{ quote . }}, defaultMode: 288}  # 0440
{{- end }}
{{- end }}
