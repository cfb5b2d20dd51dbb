openapi: 3.0.1
info:
  title: Stoker
  description: "Sizes and places storage for AI workloads, and keeps every answer.\
    \ A body may be JSON or YAML, gzipped or not. What does not apply is absent, never\
    \ zero. Answers may gain fields, and enums may gain values: generate a client\
    \ that allows both. Only Tier, AchievedTier, Verdict, CheckStatus and Severity\
    \ never grow."
  version: "1"
servers:
- url: /
security:
- bearer: []
paths:
  /v1/audit/export:
    get:
      tags:
      - Audit
      summary: "Streams the whole chain, oldest first"
      description: "`stoker verify-export` checks the file with no service running.\
        \ With no records, the file is empty."
      operationId: exportChain
      parameters:
      - name: signatures
        in: query
        description: "False leaves them out, for the first release's `verify-export`,\
          \ which refuses them."
        required: false
        schema:
          type: boolean
          default: true
      responses:
        "200":
          description: "JSON Lines, one record a line, with its input and its answer\
            \ as strings."
          content:
            application/x-ndjson:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
  /v1/audit/head:
    get:
      tags:
      - Audit
      summary: Reads the newest record's hash
      description: "Keep it somewhere else, and `verify` can later prove that nothing\
        \ up to it was removed or rewritten."
      operationId: getHead
      responses:
        "200":
          description: The head of the chain.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChainHead"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
  /v1/audit/outdated:
    get:
      tags:
      - Audit
      summary: "Lists the workloads whose latest answer today's rules would change,\
        \ by name"
      description: "One request examines about 1,000 workloads at most, for about\
        \ 10 s. Follow `next` until it is null, even past an empty page."
      operationId: listOutdatedWorkloads
      parameters:
      - name: label
        in: query
        description: "Keeps those whose latest version has this label, written `team=research`.\
          \ Repeat it to ask for several."
        required: false
        schema:
          type: array
          items:
            type: string
            example: team=research
      - name: limit
        in: query
        description: "The most items on a page: 1 to 1000, and 50 if left out."
        required: false
        schema:
          type: integer
          format: int32
      - name: cursor
        in: query
        description: The `next` of the page before.
        required: false
        schema:
          type: string
      responses:
        "200":
          description: A page of workloads.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OutdatedPage"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
  /v1/audit/public-keys:
    get:
      tags:
      - Audit
      summary: Reads the public keys of the signatures
      description: "Keep them somewhere else, and `stoker verify-export` can later\
        \ find a chain that the database's owner rewrote."
      operationId: getPublicKeys
      responses:
        "200":
          description: "The key that signs now, and those that it replaced."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PublicKeys"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
  /v1/audit/records:
    get:
      tags:
      - Audit
      summary: "Searches the records of all kinds, newest first"
      operationId: searchRecords
      parameters:
      - name: workloadName
        in: query
        description: Keeps the records of this workload.
        required: false
        schema:
          type: string
      - name: kind
        in: query
        description: Keeps the records of this kind.
        required: false
        schema:
          type: string
          enum:
          - recommendation
          - preflight
          - quote
      - name: caller
        in: query
        description: Keeps the records that this caller stored.
        required: false
        schema:
          type: string
      - name: verdict
        in: query
        description: Keeps the pre-flights with this verdict.
        required: false
        schema:
          $ref: "#/components/schemas/Verdict"
      - name: from
        in: query
        description: "Keeps the records from this time on, such as `2026-01-31T09:00:00Z`.\
          \ A date alone is its start in UTC."
        required: false
        schema:
          type: string
      - name: to
        in: query
        description: Keeps the records before this time.
        required: false
        schema:
          type: string
      - name: nameContains
        in: query
        description: "Keeps the records of the workloads whose name has this part,\
          \ in any case."
        required: false
        schema:
          type: string
      - name: label
        in: query
        description: "Keeps those with this label, written `team=research`. Repeat\
          \ it to ask for several."
        required: false
        schema:
          type: array
          items:
            type: string
            example: team=research
      - name: limit
        in: query
        description: "The most items on a page: 1 to 1000, and 50 if left out."
        required: false
        schema:
          type: integer
          format: int32
      - name: cursor
        in: query
        description: The `next` of the page before.
        required: false
        schema:
          type: string
      responses:
        "200":
          description: A page of the records that match every filter.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RecordPage"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
  /v1/audit/rule-sets/{digest}:
    get:
      tags:
      - Audit
      summary: Reads the rules that made a record
      operationId: getRuleSet
      parameters:
      - name: digest
        in: path
        description: A record's `ruleSet`.
        required: true
        schema:
          type: string
      responses:
        "200":
          description: "The rule set's sources, the operator's policy files included."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RuleSetSources"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
  /v1/audit/verify:
    get:
      tags:
      - Audit
      summary: "Checks every record against its hash, the record before it and its\
        \ search columns"
      description: "The stored sources of each record's rule set must give its digest.\
        \ If the service has a signing key, signatures must also cover every record.\
        \ It reads the whole chain, so its time grows with the number of records."
      operationId: verifyChain
      parameters:
      - name: head
        in: query
        description: "A hash kept elsewhere, which the chain must hold. Without it,\
          \ a cut tail goes unseen."
        required: false
        schema:
          type: string
      - name: publicKey
        in: query
        description: "Checks the signatures by this key, in place of the service's\
          \ own. Give the Base64 line of its PEM, and repeat it for several."
        required: false
        schema:
          type: array
          items:
            type: string
      responses:
        "200":
          description: What was found. A damaged chain is a 200 too.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChainReport"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
  /v1/caller:
    get:
      tags:
      - Caller
      summary: Tells the caller who it is
      description: "This needs valid credentials, but no scope."
      operationId: getCaller
      responses:
        "200":
          description: The caller.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CallerIdentity"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
  /v1/catalog:
    get:
      tags:
      - Catalog
      summary: "Lists the storage offerings, instance types, GPUs, model presets and\
        \ optimizers"
      operationId: getCatalog
      responses:
        "200":
          description: The catalog.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Catalog"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
  /v1/imports/dlio:
    post:
      tags:
      - Imports
      summary: Turns a DLIO (MLPerf Storage) workload file into a spec
      description: "Nothing is stored. The file says nothing of the cluster, so the\
        \ query does."
      operationId: importDlio
      parameters:
      - name: gpus
        in: query
        description: "How many GPUs, over all nodes."
        required: true
        schema:
          type: integer
          format: int32
      - name: gpu
        in: query
        description: "Their model, such as `H100`."
        required: false
        schema:
          type: string
      - name: nodes
        in: query
        description: How many nodes hold them.
        required: false
        schema:
          type: integer
          format: int32
      requestBody:
        description: The DLIO file.
        content:
          text/plain:
            schema:
              type: string
            example: |
              workflow:
                train: true
              dataset:
                format: npz
                num_files_train: 4000
                num_samples_per_file: 1
                record_length_bytes: 100000000
              reader:
                batch_size: 4
              train:
                epochs: 3
                computation_time: 0.5
        required: true
      responses:
        "200":
          description: A spec that can be posted as it is.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WorkloadSpec"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "408":
          $ref: "#/components/responses/TooSlow"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
  /v1/imports/huggingface:
    post:
      tags:
      - Imports
      summary: Turns a Hugging Face model's file into part of a spec
      description: "Nothing is stored. A `config.json` gives `model`, and a `model.safetensors.index.json`\
        \ gives `inference.weightsSize`. An architecture that is not understood is\
        \ refused."
      operationId: importHuggingFace
      requestBody:
        description: The model's config.json or safetensors index.
        content:
          text/plain:
            schema:
              type: string
            example: |
              {"model_type": "llama", "hidden_size": 4096, "intermediate_size": 14336, "num_hidden_layers": 32,
               "num_attention_heads": 32, "num_key_value_heads": 8, "vocab_size": 128256}
        required: true
      responses:
        "200":
          description: "The fields that the file gives, to put in a spec."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WorkloadSpec"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "408":
          $ref: "#/components/responses/TooSlow"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
  /v1/integrations/hcp-terraform:
    post:
      tags:
      - Integrations
      summary: Takes a run task from HCP Terraform
      description: "Answers at once, then fetches the run's plan, judges it, and reports\
        \ to the task's callback. It takes no API key: the signature tells the tenant.\
        \ It is 404 until `STOKER_RUN_TASK_KEYS` is set."
      operationId: takeRunTask
      parameters:
      - name: X-TFC-Task-Signature
        in: header
        description: "The HMAC-SHA512 of the body, in lower-case hex."
        required: false
        schema:
          type: string
      - name: workloadName
        in: query
        description: "The workload, at its latest version. Give this or `recommendationId`."
        schema:
          type: string
      - name: recommendationId
        in: query
        description: "The workload, as one recommendation had it."
        schema:
          type: string
      - name: roles
        in: query
        description: The roles to check; all of them if left out.
        schema:
          type: array
          items:
            $ref: "#/components/schemas/Role"
      - name: checkpoints
        in: query
        description: The address of a resource that holds checkpoints.
        schema:
          type: array
          items:
            type: string
      - name: dataset
        in: query
        description: The address of a resource that holds the dataset.
        schema:
          type: array
          items:
            type: string
      - name: weights
        in: query
        description: The address of a resource that holds the weights.
        schema:
          type: array
          items:
            type: string
      - name: kvCache
        in: query
        description: The address of a resource that holds the KV cache.
        schema:
          type: array
          items:
            type: string
      - name: preparation
        in: query
        description: The address of a resource that holds data in preparation.
        schema:
          type: array
          items:
            type: string
      - name: vectorIndex
        in: query
        description: The address of a resource that holds the vector index.
        schema:
          type: array
          items:
            type: string
      - name: results
        in: query
        description: The address of a resource that holds public results.
        schema:
          type: array
          items:
            type: string
      - name: homes
        in: query
        description: The address of a resource that holds home directories.
        schema:
          type: array
          items:
            type: string
      - name: archive
        in: query
        description: The address of a resource that holds the archive.
        schema:
          type: array
          items:
            type: string
      - name: allowDestroy
        in: query
        description: "The address of a storage that a Terraform plan is meant to delete\
          \ or replace, with its data."
        schema:
          type: array
          items:
            type: string
      requestBody:
        description: The request as HCP Terraform sends it.
        content:
          application/json:
            schema:
              type: object
              additionalProperties: true
        required: true
      responses:
        "200":
          description: The task is taken. Its result goes to the callback.
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "408":
          $ref: "#/components/responses/TooSlow"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
      security: []
  /v1/preflights:
    post:
      tags:
      - Preflights
      summary: Judges stated storage against a workload
      description: "Every verdict is a 200 or 201 unless `enforce` is set. `Accept:\
        \ text/markdown` gives a report for people."
      operationId: createPreflight
      parameters:
      - name: dryRun
        in: query
        description: Answers without storing anything.
        required: false
        schema:
          type: boolean
          default: false
      - name: enforce
        in: query
        description: Answers 422 when the verdict is `fail` or `unknown`.
        required: false
        schema:
          type: boolean
          default: false
      - name: fields
        in: query
        description: "Answers JSON with only these top-level fields, such as `summary,placements`,\
          \ so even required ones may be absent. The stored record stays whole."
        required: false
        style: form
        explode: false
        schema:
          type: array
          items:
            type: string
      - name: Idempotency-Key
        in: header
        description: "Any text that is new for each request, such as a UUID. Sent\
          \ again with the same query and body, it gets the first answer and stores\
          \ nothing. A dry run ignores it."
        required: false
        schema:
          type: string
      requestBody:
        description: "The workload and its storage, as JSON or YAML."
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PreflightRequest"
            example:
              workload:
                model:
                  parameters: 70B
                cluster:
                  nodes: 8
                training: {}
              storage:
              - name: training
                roles:
                - checkpoints
                resource: aws_fsx_lustre_file_system
                attributes:
                  deployment_type: PERSISTENT_2
                  storage_capacity: 1200
                  per_unit_storage_throughput: 500
        required: true
      responses:
        "200":
          description: "A dry run, or the earlier record that this request repeats."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Preflight"
            text/markdown:
              schema:
                type: string
        "422":
          description: "The same answer, when `enforce` is set and the verdict is\
            \ `fail` or `unknown`. A problem document, when the `Idempotency-Key`\
            \ was first sent with another request."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Preflight"
            text/markdown:
              schema:
                type: string
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "201":
          description: A new record.
          headers:
            Location:
              description: Where the record can be read.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Preflight"
            text/markdown:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "408":
          $ref: "#/components/responses/TooSlow"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
  /v1/preflights/benchmark:
    post:
      tags:
      - Preflights
      summary: Judges a storage by what a benchmark measured on it
      description: "Runs that overlap in time add up, and repeats count at their lowest.\
        \ A result from fewer nodes than the job's can pass a check but not fail one,\
        \ and no check passes on a cache. A failed run is refused."
      operationId: createBenchmarkPreflight
      parameters:
      - name: workloadName
        in: query
        description: "The workload, at its latest version. Give this or `recommendationId`."
        required: false
        schema:
          type: string
      - name: recommendationId
        in: query
        description: "The workload, as one recommendation had it."
        required: false
        schema:
          type: string
      - name: roles
        in: query
        description: The roles that the storage holds; all but results and the archive
          if left out.
        required: false
        schema:
          type: array
          items:
            $ref: "#/components/schemas/Role"
      - name: storageKind
        in: query
        description: What the storage is; a shared filesystem if left out.
        required: false
        schema:
          $ref: "#/components/schemas/StorageKind"
      - name: capacity
        in: query
        description: "Its usable space, such as `100 TB`. With `count`, that of one\
          \ volume."
        required: false
        schema:
          type: string
      - name: count
        in: query
        description: "How many identical volumes it is, as when each node has its\
          \ own."
        required: false
        schema:
          type: integer
          format: int32
      - name: nodes
        in: query
        description: How many nodes ran each test whose result does not say. It multiplies
          no figure.
        required: false
        schema:
          type: integer
          format: int32
      - name: dryRun
        in: query
        description: Answers without storing anything.
        required: false
        schema:
          type: boolean
          default: false
      - name: enforce
        in: query
        description: Answers 422 when the verdict is `fail` or `unknown`.
        required: false
        schema:
          type: boolean
          default: false
      - name: fields
        in: query
        description: "Answers JSON with only these top-level fields, such as `summary,placements`,\
          \ so even required ones may be absent. The stored record stays whole."
        required: false
        style: form
        explode: false
        schema:
          type: array
          items:
            type: string
      - name: Idempotency-Key
        in: header
        description: "Any text that is new for each request, such as a UUID. Sent\
          \ again with the same query and body, it gets the first answer and stores\
          \ nothing. A dry run ignores it."
        required: false
        schema:
          type: string
      requestBody:
        description: "Results of fio (JSON), IOR (text or JSON), mdtest or DLIO, end\
          \ to end: up to 16 MB, gzipped or not."
        content:
          text/plain:
            schema:
              type: string
        required: true
      responses:
        "200":
          description: "A dry run, or the earlier record that this request repeats."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Preflight"
            text/markdown:
              schema:
                type: string
        "422":
          description: "The same answer, when `enforce` is set and the verdict is\
            \ `fail` or `unknown`. A problem document, when the `Idempotency-Key`\
            \ was first sent with another request."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Preflight"
            text/markdown:
              schema:
                type: string
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "201":
          description: A new record.
          headers:
            Location:
              description: Where the record can be read.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Preflight"
            text/markdown:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "408":
          $ref: "#/components/responses/TooSlow"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
  /v1/preflights/kubernetes:
    post:
      tags:
      - Preflights
      summary: Judges the storage that Kubernetes claims would get
      description: "A claim's name is its address. A role that is given none goes\
        \ to the claims with that `stoker-role` label or annotation, else to the only\
        \ one that could hold it. Only the claims and their sizing parameters are\
        \ stored."
      operationId: createManifestPreflight
      parameters:
      - name: dryRun
        in: query
        description: Answers without storing anything.
        required: false
        schema:
          type: boolean
          default: false
      - name: enforce
        in: query
        description: Answers 422 when the verdict is `fail` or `unknown`.
        required: false
        schema:
          type: boolean
          default: false
      - name: fields
        in: query
        description: "Answers JSON with only these top-level fields, such as `summary,placements`,\
          \ so even required ones may be absent. The stored record stays whole."
        required: false
        style: form
        explode: false
        schema:
          type: array
          items:
            type: string
      - name: Idempotency-Key
        in: header
        description: "Any text that is new for each request, such as a UUID. Sent\
          \ again with the same query and body, it gets the first answer and stores\
          \ nothing. A dry run ignores it."
        required: false
        schema:
          type: string
      - name: workloadName
        in: query
        description: "The workload, at its latest version. Give this or `recommendationId`."
        schema:
          type: string
      - name: recommendationId
        in: query
        description: "The workload, as one recommendation had it."
        schema:
          type: string
      - name: roles
        in: query
        description: The roles to check; all of them if left out.
        schema:
          type: array
          items:
            $ref: "#/components/schemas/Role"
      - name: checkpoints
        in: query
        description: The address of a resource that holds checkpoints.
        schema:
          type: array
          items:
            type: string
      - name: dataset
        in: query
        description: The address of a resource that holds the dataset.
        schema:
          type: array
          items:
            type: string
      - name: weights
        in: query
        description: The address of a resource that holds the weights.
        schema:
          type: array
          items:
            type: string
      - name: kvCache
        in: query
        description: The address of a resource that holds the KV cache.
        schema:
          type: array
          items:
            type: string
      - name: preparation
        in: query
        description: The address of a resource that holds data in preparation.
        schema:
          type: array
          items:
            type: string
      - name: vectorIndex
        in: query
        description: The address of a resource that holds the vector index.
        schema:
          type: array
          items:
            type: string
      - name: results
        in: query
        description: The address of a resource that holds public results.
        schema:
          type: array
          items:
            type: string
      - name: homes
        in: query
        description: The address of a resource that holds home directories.
        schema:
          type: array
          items:
            type: string
      - name: archive
        in: query
        description: The address of a resource that holds the archive.
        schema:
          type: array
          items:
            type: string
      - name: allowDestroy
        in: query
        description: "The address of a storage that a Terraform plan is meant to delete\
          \ or replace, with its data."
        schema:
          type: array
          items:
            type: string
      requestBody:
        description: "The output of `helm template`, `kustomize build` or `kubectl\
          \ get -o yaml` or `-o json`: up to 8 MiB, gzipped or not."
        content:
          application/json:
            schema:
              type: object
              additionalProperties: true
        required: true
      responses:
        "200":
          description: "A dry run, or the earlier record that this request repeats."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Preflight"
            text/markdown:
              schema:
                type: string
        "422":
          description: "The same answer, when `enforce` is set and the verdict is\
            \ `fail` or `unknown`. A problem document, when the `Idempotency-Key`\
            \ was first sent with another request."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Preflight"
            text/markdown:
              schema:
                type: string
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "201":
          description: A new record.
          headers:
            Location:
              description: Where the record can be read.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Preflight"
            text/markdown:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "408":
          $ref: "#/components/responses/TooSlow"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
  /v1/preflights/terraform:
    post:
      tags:
      - Preflights
      summary: Judges the storage in a Terraform or OpenTofu plan
      description: "The plan is never stored, logged or echoed: only its addresses\
        \ and sizing attributes are. A role that is given no address goes to the resources\
        \ with that `stoker-role` tag or label, else to the only one that could hold\
        \ it."
      operationId: createPlanPreflight
      parameters:
      - name: dryRun
        in: query
        description: Answers without storing anything.
        required: false
        schema:
          type: boolean
          default: false
      - name: enforce
        in: query
        description: Answers 422 when the verdict is `fail` or `unknown`.
        required: false
        schema:
          type: boolean
          default: false
      - name: fields
        in: query
        description: "Answers JSON with only these top-level fields, such as `summary,placements`,\
          \ so even required ones may be absent. The stored record stays whole."
        required: false
        style: form
        explode: false
        schema:
          type: array
          items:
            type: string
      - name: Idempotency-Key
        in: header
        description: "Any text that is new for each request, such as a UUID. Sent\
          \ again with the same query and body, it gets the first answer and stores\
          \ nothing. A dry run ignores it."
        required: false
        schema:
          type: string
      - name: workloadName
        in: query
        description: "The workload, at its latest version. Give this or `recommendationId`."
        schema:
          type: string
      - name: recommendationId
        in: query
        description: "The workload, as one recommendation had it."
        schema:
          type: string
      - name: roles
        in: query
        description: The roles to check; all of them if left out.
        schema:
          type: array
          items:
            $ref: "#/components/schemas/Role"
      - name: checkpoints
        in: query
        description: The address of a resource that holds checkpoints.
        schema:
          type: array
          items:
            type: string
      - name: dataset
        in: query
        description: The address of a resource that holds the dataset.
        schema:
          type: array
          items:
            type: string
      - name: weights
        in: query
        description: The address of a resource that holds the weights.
        schema:
          type: array
          items:
            type: string
      - name: kvCache
        in: query
        description: The address of a resource that holds the KV cache.
        schema:
          type: array
          items:
            type: string
      - name: preparation
        in: query
        description: The address of a resource that holds data in preparation.
        schema:
          type: array
          items:
            type: string
      - name: vectorIndex
        in: query
        description: The address of a resource that holds the vector index.
        schema:
          type: array
          items:
            type: string
      - name: results
        in: query
        description: The address of a resource that holds public results.
        schema:
          type: array
          items:
            type: string
      - name: homes
        in: query
        description: The address of a resource that holds home directories.
        schema:
          type: array
          items:
            type: string
      - name: archive
        in: query
        description: The address of a resource that holds the archive.
        schema:
          type: array
          items:
            type: string
      - name: allowDestroy
        in: query
        description: "The address of a storage that a Terraform plan is meant to delete\
          \ or replace, with its data."
        schema:
          type: array
          items:
            type: string
      requestBody:
        description: "The output of `terraform show -json PLANFILE`: up to 200 MB,\
          \ gzipped or not."
        content:
          application/json:
            schema:
              type: object
              additionalProperties: true
        required: true
      responses:
        "200":
          description: "A dry run, or the earlier record that this request repeats."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Preflight"
            text/markdown:
              schema:
                type: string
        "422":
          description: "The same answer, when `enforce` is set and the verdict is\
            \ `fail` or `unknown`. A problem document, when the `Idempotency-Key`\
            \ was first sent with another request."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Preflight"
            text/markdown:
              schema:
                type: string
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "201":
          description: A new record.
          headers:
            Location:
              description: Where the record can be read.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Preflight"
            text/markdown:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "408":
          $ref: "#/components/responses/TooSlow"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
  /v1/preflights/{id}:
    get:
      tags:
      - Preflights
      summary: Reads a pre-flight
      description: "`Accept: text/markdown` gives a report for people."
      operationId: getPreflight
      parameters:
      - name: id
        in: path
        description: The record's id.
        required: true
        schema:
          type: string
      - name: fields
        in: query
        description: "Answers JSON with only these top-level fields, such as `summary,placements`,\
          \ so even required ones may be absent. The stored record stays whole."
        required: false
        style: form
        explode: false
        schema:
          type: array
          items:
            type: string
      responses:
        "200":
          description: "The record, byte for byte as it was first answered."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Preflight"
            text/markdown:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
  /v1/preflights/{id}/report:
    get:
      tags:
      - Preflights
      summary: Writes a pre-flight as a report for the person who signs the order
      operationId: getPreflightReport
      parameters:
      - name: id
        in: path
        description: The record's id.
        required: true
        schema:
          type: string
      - name: format
        in: query
        description: The report's form; `html` if left out.
        required: false
        schema:
          $ref: "#/components/schemas/ReportFormat"
      responses:
        "200":
          description: OK
          content:
            text/html:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
  /v1/quotes:
    post:
      tags:
      - Quotes
      summary: "Quotes the cheapest storage that can be ordered, for each provider\
        \ and tier"
      description: "`Accept: text/csv` gives the line items."
      operationId: createQuote
      parameters:
      - name: dryRun
        in: query
        description: Answers without storing anything.
        required: false
        schema:
          type: boolean
          default: false
      - name: tuned
        in: query
        description: "With `Accept: text/csv`, gives the lines of the tuned entries\
          \ in place of the tiers'."
        required: false
        schema:
          type: boolean
          default: false
      - name: fields
        in: query
        description: "Answers JSON with only these top-level fields, such as `summary,placements`,\
          \ so even required ones may be absent. The stored record stays whole."
        required: false
        style: form
        explode: false
        schema:
          type: array
          items:
            type: string
      - name: Idempotency-Key
        in: header
        description: "Any text that is new for each request, such as a UUID. Sent\
          \ again with the same query and body, it gets the first answer and stores\
          \ nothing. A dry run ignores it."
        required: false
        schema:
          type: string
      requestBody:
        description: "The workload and the providers, as JSON or YAML."
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/QuoteRequest"
            example:
              workload:
                model:
                  parameters: 70B
                cluster:
                  nodes: 8
                dataset:
                  size: 20 TB
                training:
                  duration: 30 days
              providers:
              - aws
              - gcp
        required: true
      responses:
        "200":
          description: "A dry run, or the earlier record that this request repeats."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Quote"
            text/csv:
              schema:
                type: string
        "201":
          description: A new record.
          headers:
            Location:
              description: Where the record can be read.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Quote"
            text/csv:
              schema:
                type: string
        "422":
          description: "A problem document, when the `Idempotency-Key` was first sent\
            \ with another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "408":
          $ref: "#/components/responses/TooSlow"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
  /v1/quotes/{id}:
    get:
      tags:
      - Quotes
      summary: "Reads a quote, with the prices of the day that it was given"
      description: "`Accept: text/csv` gives the line items."
      operationId: getQuote
      parameters:
      - name: id
        in: path
        description: The record's id.
        required: true
        schema:
          type: string
      - name: tuned
        in: query
        description: "With `Accept: text/csv`, gives the lines of the tuned entries\
          \ in place of the tiers'."
        required: false
        schema:
          type: boolean
          default: false
      - name: fields
        in: query
        description: "Answers JSON with only these top-level fields, such as `summary,placements`,\
          \ so even required ones may be absent. The stored record stays whole."
        required: false
        style: form
        explode: false
        schema:
          type: array
          items:
            type: string
      responses:
        "200":
          description: "The record, byte for byte as it was first answered."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Quote"
            text/csv:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
  /v1/quotes/{id}/report:
    get:
      tags:
      - Quotes
      summary: Writes a quote as a report for the person who signs the order
      operationId: getQuoteReport
      parameters:
      - name: id
        in: path
        description: The record's id.
        required: true
        schema:
          type: string
      - name: format
        in: query
        description: The report's form; `html` if left out.
        required: false
        schema:
          $ref: "#/components/schemas/ReportFormat"
      responses:
        "200":
          description: OK
          content:
            text/html:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
  /v1/quotes/{id}/terraform:
    get:
      tags:
      - Quotes
      summary: Writes one option of a quote as Terraform
      description: "Each resource has a `stoker-role` tag, by which a pre-flight of\
        \ its plan finds it."
      operationId: getQuoteTerraform
      parameters:
      - name: id
        in: path
        description: The record's id.
        required: true
        schema:
          type: string
      - name: provider
        in: query
        description: "The option's provider; if left out, the recommended one's, or\
          \ the only one that was quoted."
        required: false
        schema:
          $ref: "#/components/schemas/Provider"
      - name: tier
        in: query
        description: "The option's tier; if left out, the recommended one's."
        required: false
        schema:
          $ref: "#/components/schemas/Tier"
      - name: tuned
        in: query
        description: "Writes the provider's tuned entry in place of a tier; with no\
          \ provider, the one that pays best."
        required: false
        schema:
          type: boolean
          default: false
      - name: region
        in: query
        description: "The option's region; if left out, the recommended one's, or\
          \ the provider's only one."
        required: false
        schema:
          type: string
      responses:
        "200":
          description: OK
          content:
            text/plain:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
  /v1/recommendations:
    post:
      tags:
      - Recommendations
      summary: Sizes a workload
      description: "The answer is stored as the workload's next version, unless the\
        \ spec and the rules are those of its latest."
      operationId: createRecommendation
      parameters:
      - name: dryRun
        in: query
        description: Answers without storing anything.
        required: false
        schema:
          type: boolean
          default: false
      - name: fields
        in: query
        description: "Answers JSON with only these top-level fields, such as `summary,placements`,\
          \ so even required ones may be absent. The stored record stays whole."
        required: false
        style: form
        explode: false
        schema:
          type: array
          items:
            type: string
      - name: Idempotency-Key
        in: header
        description: "Any text that is new for each request, such as a UUID. Sent\
          \ again with the same query and body, it gets the first answer and stores\
          \ nothing. A dry run ignores it."
        required: false
        schema:
          type: string
      requestBody:
        description: "The workload, as JSON or YAML."
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WorkloadSpec"
            example:
              name: llama70
              model:
                parameters: 70B
              cluster:
                nodes: 16
              dataset:
                size: 60 TB
              training:
                checkpoint:
                  interval: 1h
        required: true
      responses:
        "200":
          description: "A dry run, or the earlier record that this request repeats."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Recommendation"
        "201":
          description: A new record.
          headers:
            Location:
              description: Where the record can be read.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Recommendation"
        "422":
          description: "A problem document, when the `Idempotency-Key` was first sent\
            \ with another request."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "408":
          $ref: "#/components/responses/TooSlow"
        "413":
          $ref: "#/components/responses/TooLarge"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
  /v1/recommendations/{id}:
    get:
      tags:
      - Recommendations
      summary: Reads a recommendation
      operationId: getRecommendation
      parameters:
      - name: id
        in: path
        description: The record's id.
        required: true
        schema:
          type: string
      - name: fields
        in: query
        description: "Answers JSON with only these top-level fields, such as `summary,placements`,\
          \ so even required ones may be absent. The stored record stays whole."
        required: false
        style: form
        explode: false
        schema:
          type: array
          items:
            type: string
      responses:
        "200":
          description: "The record, byte for byte as it was first answered."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Recommendation"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
  /v1/recommendations/{id}/diff:
    get:
      tags:
      - Recommendations
      summary: Compares two recommendations
      operationId: diffRecommendations
      parameters:
      - name: id
        in: path
        description: The record that `to` values come from.
        required: true
        schema:
          type: string
      - name: against
        in: query
        description: "The record that `from` values come from, usually the earlier.\
          \ It may be another workload's."
        required: true
        schema:
          type: string
      responses:
        "200":
          description: "What changed in input, rule set and answer."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Diff"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
  /v1/recommendations/{id}/replay:
    get:
      tags:
      - Recommendations
      summary: "Answers a recommendation's spec again under today's rules, and stores\
        \ nothing"
      operationId: replayRecommendation
      parameters:
      - name: id
        in: path
        description: The record's id.
        required: true
        schema:
          type: string
      responses:
        "200":
          description: What today's rules would change.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Replay"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
  /v1/recommendations/{id}/report:
    get:
      tags:
      - Recommendations
      summary: Writes a recommendation as a report for the person who signs the order
      operationId: getRecommendationReport
      parameters:
      - name: id
        in: path
        description: The record's id.
        required: true
        schema:
          type: string
      - name: format
        in: query
        description: The report's form; `html` if left out.
        required: false
        schema:
          $ref: "#/components/schemas/ReportFormat"
      responses:
        "200":
          description: OK
          content:
            text/html:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
  /v1/rules:
    get:
      tags:
      - Rules
      summary: "Lists the rules and thresholds in force, with their sources"
      operationId: getRules
      responses:
        "200":
          description: "The rule book, house rules included."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RuleBook"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
  /v1/workloads:
    get:
      tags:
      - Workloads
      summary: "Lists workloads by name, each as its latest recommendation"
      operationId: listWorkloads
      parameters:
      - name: label
        in: query
        description: "Keeps those whose latest version has this label, written `team=research`.\
          \ Repeat it to ask for several."
        required: false
        schema:
          type: array
          items:
            type: string
            example: team=research
      - name: limit
        in: query
        description: "The most items on a page: 1 to 1000, and 50 if left out."
        required: false
        schema:
          type: integer
          format: int32
      - name: cursor
        in: query
        description: The `next` of the page before.
        required: false
        schema:
          type: string
      - name: nameContains
        in: query
        description: "Keeps those whose name has this part, in any case."
        required: false
        schema:
          type: string
      responses:
        "200":
          description: A page of workloads.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RecordPage"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
  /v1/workloads/{name}/recommendations:
    get:
      tags:
      - Workloads
      summary: "Lists a workload's versions, newest first"
      operationId: listVersions
      parameters:
      - name: name
        in: path
        description: The workload's name.
        required: true
        schema:
          type: string
      - name: limit
        in: query
        description: "The most items on a page: 1 to 1000, and 50 if left out."
        required: false
        schema:
          type: integer
          format: int32
      - name: cursor
        in: query
        description: The `next` of the page before.
        required: false
        schema:
          type: string
      responses:
        "200":
          description: A page of versions.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RecordPage"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
  /v1/workloads/{name}/recommendations/latest:
    get:
      tags:
      - Workloads
      summary: Reads a workload's latest version
      operationId: getLatestVersion
      parameters:
      - name: name
        in: path
        description: The workload's name.
        required: true
        schema:
          type: string
      - name: fields
        in: query
        description: "Answers JSON with only these top-level fields, such as `summary,placements`,\
          \ so even required ones may be absent. The stored record stays whole."
        required: false
        style: form
        explode: false
        schema:
          type: array
          items:
            type: string
      responses:
        "200":
          description: "The record, byte for byte as it was first answered."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Recommendation"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
  /v1/workloads/{name}/recommendations/{version}:
    get:
      tags:
      - Workloads
      summary: Reads one version of a workload
      operationId: getVersion
      parameters:
      - name: name
        in: path
        description: The workload's name.
        required: true
        schema:
          type: string
      - name: version
        in: path
        description: "The version's number, from 1."
        required: true
        schema:
          type: integer
          format: int32
      - name: fields
        in: query
        description: "Answers JSON with only these top-level fields, such as `summary,placements`,\
          \ so even required ones may be absent. The stored record stays whole."
        required: false
        style: form
        explode: false
        schema:
          type: array
          items:
            type: string
      responses:
        "200":
          description: "The record, byte for byte as it was first answered."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Recommendation"
        "400":
          $ref: "#/components/responses/BadInput"
        "401":
          $ref: "#/components/responses/Unauthenticated"
        "403":
          $ref: "#/components/responses/Forbidden"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/TooManyRequests"
        "503":
          $ref: "#/components/responses/Unavailable"
        default:
          $ref: "#/components/responses/Refused"
components:
  schemas:
    AchievedTier:
      type: string
      description: The highest tier at which no check would fail.
      enum:
      - none
      - good
      - better
      - best
    Alternative:
      required:
      - reasons
      - storageKind
      - verdict
      type: object
      properties:
        storageKind:
          description: The kind.
          allOf:
          - $ref: "#/components/schemas/StorageKind"
        verdict:
          description: Whether it would work.
          allOf:
          - $ref: "#/components/schemas/Viability"
        reasons:
          type: array
          description: "Why it would, or every reason why not."
          items:
            $ref: "#/components/schemas/Reason"
      description: A kind of storage that was not chosen.
    AssumedValue:
      required:
      - field
      - rule
      - value
      - why
      type: object
      properties:
        field:
          type: string
          description: The field's dotted path.
        value:
          type: string
          description: "The value, as a spec would write it."
        why:
          type: string
          description: The reason.
        rule:
          type: string
          description: The id of the rule that chose it.
      description: A value that Stoker chose because the spec left the field open.
    Augmentation:
      type: string
      description: When augmented samples are made.
      enum:
      - precomputed
      - on-the-fly
    BenchmarkTool:
      type: string
      description: A program whose results can be judged.
      enum:
      - fio
      - ior
      - mdtest
      - dlio
    Bottleneck:
      type: string
      description: What holds a rate where it is.
      enum:
      - storage-bandwidth
      - client-limit
      - network
      - writer
      - iops
      - file-opens
      - latency
      - loader
    Cache:
      type: string
      description: Where a node keeps the data that it has read.
      enum:
      - none
      - memory
      - nvme
    CallerIdentity:
      required:
      - name
      - scopes
      - tenant
      type: object
      properties:
        name:
          type: string
          description: The name that goes into the caller's records. It is `local`
            in open mode.
        tenant:
          type: string
          description: The only tenant whose records the caller can reach.
        scopes:
          type: array
          description: What the caller may do.
          items:
            $ref: "#/components/schemas/Scope"
      description: Who a key or a token stands for.
    Catalog:
      required:
      - gpus
      - instanceTypes
      - offerings
      - optimizers
      - presets
      type: object
      properties:
        offerings:
          type: array
          description: "The clouds' storage products, with their limits and prices."
          items:
            $ref: "#/components/schemas/Offering"
        instanceTypes:
          type: array
          description: What `cluster.instanceType` takes.
          items:
            $ref: "#/components/schemas/CloudInstanceType"
        gpus:
          type: array
          description: What `cluster.gpu` takes.
          items:
            $ref: "#/components/schemas/Gpu"
        presets:
          type: array
          description: What `model.preset` takes.
          items:
            $ref: "#/components/schemas/Preset"
        optimizers:
          type: array
          description: What `checkpoint.optimizer` takes.
          items:
            $ref: "#/components/schemas/Optimizer"
        vectorEngines:
          type: array
          description: What `rag.engine` takes.
          items:
            $ref: "#/components/schemas/VectorEngine"
      description: "What specs, pre-flights and quotes can name."
    ChainAdoption:
      required:
      - at
      - from
      - to
      type: object
      properties:
        from:
          type: integer
          description: The first one's sequence.
          format: int64
        to:
          type: integer
          description: The last one's sequence.
          format: int64
        at:
          type: string
          description: They are proved unchanged only since this time.
          format: date-time
      description: Records that were signed as the database held them.
    ChainDamage:
      required:
      - message
      - type
      type: object
      properties:
        type:
          type: string
          description: "`changed`, `removed`, `head-missing`, `rewritten`, `unsigned`\
            \ or `rule-set-changed`."
        sequence:
          type: integer
          description: The record's place in the chain. Absent for a missing head.
          format: int64
        id:
          type: string
          description: "The record's id, if it can still be read."
        message:
          type: string
          description: "What happened, in a sentence."
      description: The first damage in a chain.
    ChainHead:
      required:
      - sequence
      type: object
      properties:
        sequence:
          type: integer
          description: "Its place in the chain, which is the number of records; 0\
            \ if there are none."
          format: int64
        hash:
          type: string
          description: Its hash.
        id:
          type: string
          description: Its id.
        createdAt:
          type: string
          description: When it was stored.
          format: date-time
      description: The newest record of the tenant's chain.
    ChainReport:
      required:
      - intact
      - records
      type: object
      properties:
        intact:
          type: boolean
          description: "False if a record, a search column or a record's rule set\
            \ was changed or removed, the chain lacks the given head, or signatures\
            \ were checked and do not cover every record."
        records:
          type: integer
          description: "How many records, from the first, are sound."
          format: int64
        head:
          type: string
          description: The hash of the last sound record.
        damage:
          description: The first damage.
          allOf:
          - $ref: "#/components/schemas/ChainDamage"
        signed:
          description: What the signatures of the sound records say. Absent if none
            was checked.
          allOf:
          - $ref: "#/components/schemas/ChainSigned"
      description: What a check of the tenant's chain found.
    ChainSigned:
      required:
      - at
      - keyId
      type: object
      properties:
        at:
          type: string
          description: "When it was made, by the signer's clock."
          format: date-time
        keyId:
          type: string
          description: The key that made it.
        lastAdoption:
          description: The latest signature of records that its signer did not write.
            Absent if there is none.
          allOf:
          - $ref: "#/components/schemas/ChainAdoption"
      description: The last signature that counts.
    Change:
      required:
      - path
      type: object
      properties:
        path:
          type: string
          description: "Where, such as `figures.checkpointSize.value`. Brackets hold\
            \ a list item's id or position, or a name with a dot in it: `findings[small-files].severity`."
        from:
          description: "The earlier value, which may be any JSON. Absent if the value\
            \ is new."
        to:
          description: The later value. Absent if the value is gone.
      description: One value that differs between two answers.
    Check:
      required:
      - id
      - message
      - roles
      - rule
      - status
      type: object
      properties:
        id:
          type: string
          description: "A requirement's id, or `capacity`, `inodes`, `datasetLatency`,\
            \ `maxNodes`, `sharedBudget`, `steadyRead`, `steadyWrite`, `steadyIops`,\
            \ `baseModelRead`, `storageKind`, `quota`, `smallFiles`, `coverage` or\
            \ `plan`."
        storageName:
          type: string
          description: The storage; absent when the check is that there is one.
        roles:
          type: array
          description: The roles that ask for it.
          items:
            $ref: "#/components/schemas/Role"
        workloads:
          type: array
          description: "In a cluster, the members that this is about, to each of which\
            \ `patch.workload` applies. Absent when it is about all that share the\
            \ storage."
          items:
            type: string
        status:
          description: "`not-checked` means that an optional figure was not given,\
            \ and leaves the verdict alone."
          allOf:
          - $ref: "#/components/schemas/CheckStatus"
        required:
          type: number
          description: What the tier requires. For a latency it is the most that is
            allowed.
        minimum:
          type: number
          description: "Below this the job is harmed, or what the spec states is missed,\
            \ and the check fails. Between this and `required` it warns."
        provided:
          type: number
          description: "What reaches the job, after the limits of each node."
        unit:
          description: The unit of the three numbers.
          allOf:
          - $ref: "#/components/schemas/Unit"
        limit:
          description: What holds `provided` where it is.
          allOf:
          - $ref: "#/components/schemas/Bottleneck"
        message:
          type: string
          description: "The comparison in words, and for a failure, what it costs."
        fix:
          type: string
          description: "How to make it pass, free fixes first."
        patch:
          description: The first fix that can be applied as it stands.
          allOf:
          - $ref: "#/components/schemas/Patch"
        rule:
          type: string
          description: The id of the rule that gave the status.
      description: One thing that a storage was held to.
    CheckStatus:
      type: string
      description: How one check came out.
      enum:
      - fail
      - unknown
      - warn
      - pass
      - not-checked
    Checkpoint:
      type: object
      properties:
        mode:
          description: '`sync` if the job waits for a save; `async` if it is written
            in the background.'
          allOf:
          - $ref: "#/components/schemas/CheckpointMode"
        interval:
          type: string
          description: The time between saves.
          example: 15m
          x-quantity: time
        keep:
          type: integer
          description: The newest checkpoints that are kept.
          format: int32
        keepBest:
          type: integer
          description: Best-so-far checkpoints that are kept as well.
          format: int32
        timeout:
          type: string
          description: "The collective timeout, which a synchronous save must not\
            \ outlast."
          example: 15m
          x-quantity: time
        archiveEvery:
          type: string
          description: How often a checkpoint is archived for good.
          example: 15m
          x-quantity: time
        size:
          type: string
          description: The size of one checkpoint.
          example: 60 TB
          x-quantity: size
        bytesPerParameter:
          type: number
          description: Bytes saved for each parameter.
          format: double
        optimizer:
          type: string
          description: "An optimizer of the catalog, such as `adamw-mixed`, which\
            \ gives the bytes for each parameter."
        writers:
          description: '`sharded` if every node writes its share; `single` if one
            node writes it all.'
          allOf:
          - $ref: "#/components/schemas/Writers"
        writerRate:
          type: string
          description: "The most that one writing node achieves, as measured."
          example: 10 GB/s
          x-quantity: rate
        restoreWithin:
          type: string
          description: "The time in which a checkpoint must be read back, in place\
            \ of the tiers' own."
          example: 15m
          x-quantity: time
        drainToArchive:
          type: boolean
          description: Whether saves go to local NVMe and are copied to the archive
            in the background.
        everySteps:
          type: integer
          description: "The steps between saves, in place of `interval`. It needs\
            \ the job's `stepTime`."
          format: int32
        keepAll:
          type: boolean
          description: "Whether every checkpoint of the run is kept, in place of `keep`.\
            \ It needs the job's `duration`."
        overhead:
          type: string
          description: "The time that a save costs the job besides moving its bytes,\
            \ such as gathering state."
          example: 15m
          x-quantity: time
        objectStore:
          type: boolean
          description: "Whether the trainer can save straight to a bucket, as with\
            \ DCP's S3 connector or Orbax."
        includesBase:
          type: boolean
          description: Whether each checkpoint of a fine-tune holds a copy of the
            base model too.
        includesExport:
          type: boolean
          description: Whether each checkpoint has a 16-bit copy of the whole model
            beside it.
        criticParameters:
          type: string
          description: "The trained parameters of a second model in each checkpoint,\
            \ such as the critic in reinforcement learning."
          example: 70B
          x-quantity: count
      description: "How a job saves its state. State at most one of `size`, `bytesPerParameter`\
        \ and `optimizer`."
    CheckpointMode:
      type: string
      description: Whether a job waits for its saves.
      enum:
      - sync
      - async
    CloudInstanceType:
      required:
      - confidence
      - cpus
      - gpu
      - gpuMemory
      - gpus
      - hostMemory
      - name
      - provider
      - source
      type: object
      properties:
        name:
          type: string
          description: What to write as `cluster.instanceType`.
        provider:
          description: "The cloud that rents it, or `on-prem` for one that is bought."
          allOf:
          - $ref: "#/components/schemas/Provider"
        gpu:
          type: string
          description: The model of its GPUs.
        gpus:
          type: integer
          description: How many it has.
          format: int32
        gpuMemory:
          type: string
          description: Memory of one GPU.
          example: 60 TB
          x-quantity: size
        cpus:
          type: integer
          description: Virtual CPUs.
          format: int32
        hostMemory:
          type: string
          description: Main memory.
          example: 60 TB
          x-quantity: size
        localNvme:
          type: string
          description: All of its local drives.
          example: 60 TB
          x-quantity: size
        nvmeRead:
          type: string
          description: "Their sequential read rate, where one is published."
          example: 10 GB/s
          x-quantity: rate
        nvmeWrite:
          type: string
          description: "Their sequential write rate, where one is published."
          example: 10 GB/s
          x-quantity: rate
        network:
          type: string
          description: Its sustained path to storage; not the fabric between GPUs.
          example: 10 GB/s
          x-quantity: rate
        blockStorage:
          type: string
          description: Its cap on the rate of all its network block volumes.
          example: 10 GB/s
          x-quantity: rate
        blockStorageIops:
          type: integer
          description: Its sustained cap on their IOPS.
          format: int32
        source:
          type: string
          description: Where the hardware figures come from.
        confidence:
          description: How far they can be trusted.
          allOf:
          - $ref: "#/components/schemas/Confidence"
        note:
          type: string
          description: What else to know before relying on them.
        hourPrice:
          type: number
          description: "The on-demand list price of the whole node for an hour, in\
            \ USD."
          format: double
          x-quantity: dollars
        priceSource:
          type: string
          description: Where the price comes from.
        priceAsOf:
          type: string
          description: "The day or month of the price, if its source gives one."
        priceConfidence:
          description: How far the price can be trusted.
          allOf:
          - $ref: "#/components/schemas/Confidence"
      description: A GPU node. A figure that is not known is absent.
    Cluster:
      type: object
      properties:
        nodes:
          type: integer
          description: How many nodes.
          format: int32
        gpusPerNode:
          type: integer
          description: GPUs in each node.
          format: int32
        gpu:
          type: string
          description: "A GPU of the catalog, such as `H100`."
        gpuMemory:
          type: string
          description: "Memory of one GPU, if it differs from the catalog's."
          example: 60 TB
          x-quantity: size
        instanceType:
          type: string
          description: "An instance type of the catalog, such as `p5.48xlarge`, which\
            \ fills in every figure for a node that is not stated."
        cpusPerNode:
          type: integer
          description: Virtual CPUs in each node.
          format: int32
        localNvme:
          type: string
          description: Local NVMe in each node; zero if there is none.
          example: 60 TB
          x-quantity: size
        hostMemory:
          type: string
          description: Main memory in each node.
          example: 60 TB
          x-quantity: size
        network:
          type: string
          description: "Each node's path to storage, such as `200 Gbps`; not the fabric\
            \ between GPUs."
          example: 10 GB/s
          x-quantity: rate
        rdma:
          type: boolean
          description: Whether the path to storage has RDMA.
        gpuDirect:
          type: boolean
          description: Whether the nodes can use GPUDirect Storage.
        mtbf:
          type: string
          description: Mean time between failures of the whole job.
          example: 15m
          x-quantity: time
        gpuHourPrice:
          type: number
          description: "What one GPU costs for an hour, in USD."
          format: double
          x-quantity: dollars
        multiAttach:
          description: What one shared block volume can do on this platform.
          allOf:
          - $ref: "#/components/schemas/MultiAttach"
        nvmeRead:
          type: string
          description: "What one node's NVMe reads, sustained."
          example: 10 GB/s
          x-quantity: rate
        nvmeWrite:
          type: string
          description: "What one node's NVMe writes, sustained."
          example: 10 GB/s
          x-quantity: rate
        preemption:
          description: "For spot nodes, how often they are taken back and with what\
            \ notice."
          allOf:
          - $ref: "#/components/schemas/Preemption"
      description: "GPU nodes, all alike."
    Confidence:
      type: string
      description: How far a figure of rule data can be trusted.
      enum:
      - read
      - second-hand
      - derived
      - unverified
    CostLine:
      required:
      - charge
      - unit
      type: object
      properties:
        charge:
          type: string
          description: "What is billed, such as `storage` or `read-requests`."
        quantity:
          type: number
          description: How many units in a month of 730 hours; absent when the spec
            does not give the size.
        unit:
          type: string
          description: "What is counted, such as `GiB-month`."
        price:
          description: The price of one unit; absent when it is not known.
          allOf:
          - $ref: "#/components/schemas/Price"
        monthlyCost:
          type: number
          description: "The quantity times the price, in the quote's currency and\
            \ rounded to the cent; absent without both."
      description: One line of a monthly bill.
    Dataset:
      type: object
      properties:
        modality:
          description: What kind of data it is.
          allOf:
          - $ref: "#/components/schemas/Modality"
        size:
          type: string
          description: "All of it, such as `60 TB`. With a `preparation` stage this\
            \ is the raw size, and training reads size x `expansion`."
          example: 60 TB
          x-quantity: size
        files:
          type: string
          description: How many files or objects.
          example: 70B
          x-quantity: count
        fileSize:
          type: string
          description: The mean size of a file.
          example: 60 TB
          x-quantity: size
        sampleSize:
          type: string
          description: Stored bytes for one sample.
          example: 1 TB
          x-quantity: size
        ioSize:
          type: string
          description: Bytes in one read.
          example: 100 GB
          x-quantity: size
        mutable:
          type: boolean
          description: Whether it is changed in place during the run.
        posix:
          type: boolean
          description: Whether its readers need file semantics.
        multiCloud:
          type: boolean
          description: Whether it is read from several providers.
        workingSet:
          type: string
          description: "What one epoch reads, if not all of it."
          example: 60 TB
          x-quantity: size
        shuffle:
          description: '`per-node` if a node keeps its share between epochs; `global`
            if any node may read any sample.'
          allOf:
          - $ref: "#/components/schemas/Shuffle"
        cache:
          description: Where each node keeps what it has read.
          allOf:
          - $ref: "#/components/schemas/Cache"
        cacheLimit:
          type: string
          description: The most that a node's cache may hold.
          example: 60 TB
          x-quantity: size
        tokens:
          type: string
          description: "How many tokens of tokenised text, such as `15T`, in place\
            \ of `size`."
          example: 70B
          x-quantity: count
        name:
          type: string
          description: "Members of a cluster that give one name read one copy, and\
            \ only one of them need describe it."
      description: "The data. Any two of `size`, `files` and `fileSize` give the third."
    DefaultValue:
      required:
      - field
      - value
      - why
      type: object
      properties:
        field:
          type: string
          description: "Its path. The defaults of `training` hold for `fineTuning`,\
            \ and those of `cluster` for `inference.cluster`."
        value:
          type: string
          description: "What is assumed, as a spec would write it."
        why:
          type: string
          description: The reason.
      description: What is assumed when a spec leaves a field open.
    Departure:
      required:
      - role
      - storageKind
      - why
      type: object
      properties:
        role:
          description: The role.
          allOf:
          - $ref: "#/components/schemas/Role"
        storageKind:
          description: The kind that is recommended.
          allOf:
          - $ref: "#/components/schemas/StorageKind"
        why:
          type: string
          description: Why the item is of another.
      description: A role that an item holds although another kind of storage is recommended
        for it.
    Diff:
      required:
      - against
      - changes
      - id
      - identical
      type: object
      properties:
        id:
          type: string
          description: The record that `to` values come from.
        against:
          type: string
          description: The record that `from` values come from.
        identical:
          type: boolean
          description: "Whether spec, rule set and answer are all the same."
        changes:
          type: array
          description: "Paths under `spec` are the input, `ruleSet` is the rules,\
            \ and the rest is the answer."
          items:
            $ref: "#/components/schemas/Change"
      description: What differs between two recommendations.
    ExchangeRate:
      required:
      - asOf
      - currency
      - perUsd
      - source
      type: object
      properties:
        currency:
          type: string
          description: "Its ISO 4217 code, such as `EUR`."
        perUsd:
          type: number
          description: How much of it one US dollar buys.
        source:
          type: string
          description: Where the rate was found.
        asOf:
          type: string
          description: "The rate's date as YYYY-MM-DD, or `undated`."
      description: What a US dollar buys of another currency.
    ExplainedNumber:
      required:
      - formula
      - rule
      - unit
      - value
      type: object
      properties:
        value:
          type: number
          description: Six significant digits or more.
        unit:
          description: "GB is 10^9 bytes, and a ratio is a fraction of one."
          allOf:
          - $ref: "#/components/schemas/Unit"
        formula:
          type: string
          description: The arithmetic that gave it.
        limit:
          description: "What limits it, where one thing does."
          allOf:
          - $ref: "#/components/schemas/Bottleneck"
        rule:
          type: string
          description: The id of the rule that gave it.
      description: "A number, with how it was reached."
    Fault:
      required:
      - field
      - message
      type: object
      properties:
        field:
          type: string
          description: "The dotted path of the field, such as `dataset.size`; empty\
            \ when the error is in the body as a whole."
        message:
          type: string
          description: "What is wrong, and how to write it instead."
      description: One thing that is wrong with a request.
    Finding:
      required:
      - fix
      - id
      - message
      - rule
      - severity
      type: object
      properties:
        id:
          type: string
          description: "What kind of thing it is. New ids may appear, and one id may\
            \ appear several times."
        severity:
          description: An error fails a pre-flight.
          allOf:
          - $ref: "#/components/schemas/Severity"
        message:
          type: string
          description: "What happens, with its numbers."
        fix:
          type: string
          description: "What to do, free fixes first."
        rule:
          type: string
          description: The id of the rule that found it.
      description: "Something that the caller should know, with what to do about it."
    FineTuning:
      type: object
      properties:
        epochs:
          type: integer
          description: Passes over the dataset.
          format: int32
        duration:
          type: string
          description: How long the run takes.
          example: 15m
          x-quantity: time
        safetyFactor:
          type: number
          description: "The margin on the dataset's read demand, in place of the tiers'\
            \ own."
          format: double
        restart:
          type: string
          description: "The time to relaunch after a failure, before the checkpoint\
            \ is read."
          example: 15m
          x-quantity: time
        tokensPerSecond:
          type: number
          description: "Tokens that the whole job consumes a second. State at most\
            \ one of this, `samplesPerSecondPerGpu` and `readPerGpu`."
          format: double
        samplesPerSecondPerGpu:
          type: number
          description: Samples that one GPU consumes a second.
          format: double
        readPerGpu:
          type: string
          description: What one GPU reads.
          example: 10 GB/s
          x-quantity: rate
        workersPerGpu:
          type: integer
          description: Data loader workers for each GPU.
          format: int32
        samplesPerSecondPerWorker:
          type: number
          description: Samples that one loader worker delivers a second.
          format: double
        checkpoint:
          description: How the job saves its state.
          allOf:
          - $ref: "#/components/schemas/Checkpoint"
        adapterParameters:
          type: string
          description: "The parameters that are trained and saved, when adapters such\
            \ as LoRA are used."
          example: 70B
          x-quantity: count
        precision:
          description: The precision of the base model. An adapter is saved in fp32
            whatever this is.
          allOf:
          - $ref: "#/components/schemas/Precision"
        stepTime:
          type: string
          description: "How long one step takes, for `checkpoint.everySteps`."
          example: 15m
          x-quantity: time
      description: "Tuning a trained model, whole or through adapters."
    FioJob:
      required:
      - jobFile
      - name
      - nodes
      - passMarkPerNode
      - role
      type: object
      properties:
        name:
          type: string
          description: "The requirement that it tests, and how."
        role:
          description: The role whose storage it runs on.
          allOf:
          - $ref: "#/components/schemas/Role"
        nodes:
          type: integer
          description: How many nodes run it.
          format: int32
        passMarkPerNode:
          description: The bandwidth that each must report.
          allOf:
          - $ref: "#/components/schemas/Measure"
        jobFile:
          type: string
          description: The text of the job file.
      description: "A fio job that mirrors one of the workload's loads. Run it on\
        \ all of its nodes at once, each in an empty directory of its own on the storage."
    GbbTable:
      required:
      - best
      - better
      - columns
      - good
      - meaning
      - source
      type: object
      properties:
        meaning:
          type: string
          description: "What it gives, and what its columns are."
        source:
          type: string
          description: Where it is printed.
        columns:
          type: array
          description: "The heading of each column, rising."
          items:
            type: number
            format: double
        good:
          type: array
          description: GB/s under each column.
          items:
            type: number
            format: double
        better:
          type: array
          description: GB/s under each column.
          items:
            type: number
            format: double
        best:
          type: array
          description: GB/s under each column.
          items:
            type: number
            format: double
      description: "One of the guide's tables, as printed."
    Gpu:
      required:
      - confidence
      - memory
      - name
      - readFactor
      - source
      - tier
      type: object
      properties:
        name:
          type: string
          description: What to write as `cluster.gpu`.
        memory:
          type: string
          description: Its memory.
          example: 60 TB
          x-quantity: size
        denseTflops:
          type: number
          description: Dense bf16 TFLOPS; absent when not known.
          format: double
        tier:
          description: The tier that its generation suggests.
          allOf:
          - $ref: "#/components/schemas/Tier"
        readFactor:
          type: number
          description: "How fast it consumes data, relative to an H100."
          format: double
        variantOf:
          type: string
          description: The GPU whose name is also used for this one.
        aliases:
          type: array
          description: Other names for it.
          items:
            type: string
        source:
          type: string
          description: Where the figures come from.
        confidence:
          description: How far they can be trusted.
          allOf:
          - $ref: "#/components/schemas/Confidence"
      description: A model of GPU.
    Growth:
      type: object
      properties:
        perYear:
          type: number
          description: "The fraction by which they grow each year, such as 0.5. It\
            \ compounds."
          format: double
          x-quantity: fraction
        over:
          type: string
          description: "How long the storage must last, such as `730 days`."
          example: 3650 days
          x-quantity: time
      description: "How datasets, the archive and home directories grow. The storage\
        \ is sized for the end of that time. Both fields are required."
    Hardware:
      type: object
      properties:
        protection:
          type: number
          description: "Raw capacity over usable, for erasure coding or replication."
          format: double
        spares:
          type: number
          description: "Spare capacity as a fraction, such as 0.1."
          format: double
          x-quantity: fraction
        driveCapacity:
          type: string
          description: The capacity of one drive.
          example: 60 TB
          x-quantity: size
        driveRead:
          type: string
          description: "What one drive reads, sustained."
          example: 10 GB/s
          x-quantity: rate
        driveWrite:
          type: string
          description: "What one drive writes, sustained."
          example: 10 GB/s
          x-quantity: rate
        driveIops:
          type: string
          description: Random reads a second from one drive.
          example: 1B
          x-quantity: count
        driveWritesPerDay:
          type: number
          description: "A drive's rated endurance, in whole-drive writes a day."
          format: double
        drivesPerServer:
          type: integer
          description: Drives in one storage server.
          format: int32
        serverNetwork:
          type: string
          description: The network of one storage server.
          example: 10 GB/s
          x-quantity: rate
        portSpeed:
          type: string
          description: "The speed of one fabric port, such as `400 Gbps`."
          example: 10 GB/s
          x-quantity: rate
      description: Flash storage that you build yourself.
    Holding:
      required:
      - role
      - workload
      type: object
      properties:
        workload:
          type: string
          description: "A member's name. For a single job, and for home directories,\
            \ it is the spec's."
        role:
          description: The kind of data.
          allOf:
          - $ref: "#/components/schemas/Role"
      description: One role of one workload.
    Inference:
      type: object
      properties:
        precision:
          description: The precision of the weights that are served.
          allOf:
          - $ref: "#/components/schemas/Precision"
        weightsSize:
          type: string
          description: "The size of the weights on disk, in place of parameters x\
            \ precision."
          example: 60 TB
          x-quantity: size
        replicas:
          type: integer
          description: Copies of the model that serve.
          format: int32
        startingTogether:
          type: integer
          description: Replicas that load their weights at the same time.
          format: int32
        nodesPerReplica:
          type: integer
          description: Whole nodes that one replica takes. State this or `gpusPerReplica`.
          format: int32
        gpusPerReplica:
          type: integer
          description: "GPUs that one replica takes, so that several may share a node."
          format: int32
        readersPerReplica:
          type: integer
          description: How many times one replica reads the weights.
          format: int32
        loader:
          description: How the weights are read.
          allOf:
          - $ref: "#/components/schemas/Loader"
        startup:
          type: string
          description: "The time that a replica takes to start, besides reading its\
            \ weights."
          example: 15m
          x-quantity: time
        loadWithin:
          type: string
          description: "The time in which the weights must be read, in place of the\
            \ tiers' own."
          example: 15m
          x-quantity: time
        publicResults:
          type: boolean
          description: Whether results are shared outside the cluster.
        resultsSize:
          type: string
          description: The size of the results that are kept.
          example: 60 TB
          x-quantity: size
        cluster:
          description: "The serving nodes, if they differ from `cluster`."
          allOf:
          - $ref: "#/components/schemas/Cluster"
        kvCache:
          description: The KV cache that is kept on storage.
          allOf:
          - $ref: "#/components/schemas/KvCache"
        reloadEvery:
          type: string
          description: "How often new weights are written and every replica reads\
            \ them, as in reinforcement learning."
          example: 15m
          x-quantity: time
      description: Serving a model.
    IoOperation:
      type: string
      description: "What a benchmark timed. `mixed` is reads and writes that were\
        \ reported as one figure, and the last four are on files."
      enum:
      - read
      - write
      - mixed
      - create
      - stat
      - open
      - remove
    JudgedStorage:
      required:
      - count
      - name
      - roles
      type: object
      properties:
        name:
          type: string
          description: "Its name, or its full address in a plan."
        roles:
          type: array
          description: The roles that it was judged for.
          items:
            $ref: "#/components/schemas/Role"
        storageKind:
          description: What it is.
          allOf:
          - $ref: "#/components/schemas/StorageKind"
        resource:
          type: string
          description: "Its Terraform type, or a claim's CSI driver."
        count:
          type: integer
          description: How many identical volumes it is.
          format: int32
        capacity:
          description: Usable space; absent for an elastic store.
          allOf:
          - $ref: "#/components/schemas/Measure"
        read:
          description: Sustained read rate.
          allOf:
          - $ref: "#/components/schemas/Measure"
        write:
          description: Sustained write rate.
          allOf:
          - $ref: "#/components/schemas/Measure"
        readPerNode:
          description: The most that one client can read.
          allOf:
          - $ref: "#/components/schemas/Measure"
        writePerNode:
          description: The most that one client can write.
          allOf:
          - $ref: "#/components/schemas/Measure"
        iops:
          description: Reads a second.
          allOf:
          - $ref: "#/components/schemas/Measure"
        metadataOps:
          description: File opens a second.
          allOf:
          - $ref: "#/components/schemas/Measure"
        inodes:
          description: How many files it takes.
          allOf:
          - $ref: "#/components/schemas/Measure"
        maxNodes:
          description: How many nodes may use it at once.
          allOf:
          - $ref: "#/components/schemas/Measure"
        latency:
          description: Time for one small read.
          allOf:
          - $ref: "#/components/schemas/Measure"
      description: "What a storage was taken to provide, over all its volumes and\
        \ before any limit of the nodes. What is not known is absent."
    KvCache:
      type: object
      properties:
        tokens:
          type: string
          description: "How many tokens it holds over all replicas, such as `4M`."
          example: 70B
          x-quantity: count
        size:
          type: string
          description: "How many bytes it holds, in place of `tokens`."
          example: 60 TB
          x-quantity: size
        requestsPerSecond:
          type: number
          description: "Requests a second at peak, over all replicas."
          format: double
        contextTokens:
          type: integer
          description: The mean number of tokens in a request's context.
          format: int32
        hitRate:
          type: number
          description: The share of those tokens that are read from the storage. The
            rest are computed and written to it.
          format: double
          x-quantity: fraction
      description: "The attention state of earlier prompts, kept on storage so that\
        \ it need not be computed again. State `tokens` or `size`, and all three of\
        \ the other fields or none."
    Loader:
      type: string
      description: How a server reads its weights.
      enum:
      - mmap
      - sequential
      - streaming
    Measure:
      required:
      - unit
      - value
      type: object
      properties:
        value:
          type: number
          description: Six significant digits or more.
        unit:
          description: "GB is 10^9 bytes, and a ratio is a fraction of one."
          allOf:
          - $ref: "#/components/schemas/Unit"
        formula:
          type: string
          description: "The arithmetic that gave it, for a need or a pass mark."
        rule:
          type: string
          description: "The id of the rule that gave it, for a need or a pass mark."
      description: A number with its unit.
    MeasuredRun:
      required:
      - checks
      - duration
      - name
      - nodes
      - notes
      - number
      - operation
      - runs
      - tool
      type: object
      properties:
        number:
          type: integer
          description: What messages call it. Measurements are numbered in the order
            in which they started.
          format: int32
        tool:
          description: The program that made it.
          allOf:
          - $ref: "#/components/schemas/BenchmarkTool"
        name:
          type: string
          description: "fio's job name, or the phase of another tool."
        operation:
          description: What was timed.
          allOf:
          - $ref: "#/components/schemas/IoOperation"
        start:
          type: string
          description: "When it began, by the node's clock. Only fio says which zone\
            \ that is in, and the rest are taken as UTC."
        duration:
          description: How long it was timed for.
          allOf:
          - $ref: "#/components/schemas/Measure"
        runs:
          type: integer
          description: How many runs overlapped and were added up.
          format: int32
        nodes:
          type: integer
          description: How many nodes took part.
          format: int32
        bandwidth:
          description: Over all those nodes.
          allOf:
          - $ref: "#/components/schemas/Measure"
        operations:
          description: "Requests, or operations on files, over all those nodes."
          allOf:
          - $ref: "#/components/schemas/Measure"
        ioSize:
          description: The mean size of a request.
          allOf:
          - $ref: "#/components/schemas/Measure"
        latency:
          description: The 99th percentile of a request's time.
          allOf:
          - $ref: "#/components/schemas/Measure"
        checks:
          type: array
          description: The ids of the checks that took a figure from it.
          items:
            type: string
        notes:
          type: array
          description: "Why it is only a floor, is a cache's, or was not used."
          items:
            type: string
      description: "One measurement in a benchmark's results, and what was taken from\
        \ it."
    Member:
      required:
      - name
      type: object
      properties:
        name:
          type: string
          description: What answers call it. No two members have one name.
        count:
          type: integer
          description: How many copies of it run at once.
          format: int32
        inStep:
          type: boolean
          description: "Whether the copies start and save together, as the runs of\
            \ one sweep do."
        labels:
          type: object
          additionalProperties:
            type: string
          description: "Text pairs for house rules, besides the cluster's."
        tier:
          description: "The tier to size it for, if not the cluster's."
          allOf:
          - $ref: "#/components/schemas/Tier"
        model:
          description: "The model that is trained, tuned or served."
          allOf:
          - $ref: "#/components/schemas/Model"
        cluster:
          description: "The nodes of one copy, and whatever of them differs from the\
            \ cluster's."
          allOf:
          - $ref: "#/components/schemas/Cluster"
        dataset:
          description: The data that is prepared or read.
          allOf:
          - $ref: "#/components/schemas/Dataset"
        preparation:
          description: The stage that turns raw data into training data.
          allOf:
          - $ref: "#/components/schemas/Preparation"
        training:
          description: "The training stage. It needs `cluster.nodes`, and a model\
            \ or a dataset."
          allOf:
          - $ref: "#/components/schemas/Training"
        fineTuning:
          description: "The fine-tuning stage, in place of `training`."
          allOf:
          - $ref: "#/components/schemas/FineTuning"
        inference:
          description: The serving stage. It needs a model or `weightsSize`.
          allOf:
          - $ref: "#/components/schemas/Inference"
        rag:
          description: The vector index of retrieval-augmented generation.
          allOf:
          - $ref: "#/components/schemas/Rag"
      description: "One workload of a cluster. It has the cluster's node, tier, provider\
        \ and region, and at least one stage."
    MemberPreflight:
      required:
      - assumptions
      - count
      - findings
      - name
      - prediction
      type: object
      properties:
        name:
          type: string
          description: Its name.
        count:
          type: integer
          description: How many copies run at once.
          format: int32
        prediction:
          type: object
          additionalProperties:
            $ref: "#/components/schemas/ExplainedNumber"
          description: "By name, with the other workloads taking their average. Times\
            \ are lower bounds."
        findings:
          type: array
          description: "What to know or fix, the most severe first."
          items:
            $ref: "#/components/schemas/Finding"
        assumptions:
          type: array
          description: Each value that was chosen for a field that it and the cluster
            left open.
          items:
            $ref: "#/components/schemas/AssumedValue"
      description: What the storage does to one copy of a cluster's member.
    MemberRecommendation:
      required:
      - assumptions
      - count
      - figures
      - findings
      - name
      - placements
      - predictions
      - requirements
      - summary
      - tier
      - validation
      type: object
      properties:
        name:
          type: string
          description: Its name.
        count:
          type: integer
          description: How many copies run at once.
          format: int32
        summary:
          type: string
          description: "What it needs, and what to fix first."
        tier:
          description: The tier that it is sized for.
          allOf:
          - $ref: "#/components/schemas/Tier"
        assumptions:
          type: array
          description: Each value that was chosen for a field that it and the cluster
            left open.
          items:
            $ref: "#/components/schemas/AssumedValue"
        figures:
          type: object
          additionalProperties:
            $ref: "#/components/schemas/ExplainedNumber"
          description: "Sizes and rates worked out from its spec, by name."
        requirements:
          type: object
          additionalProperties:
            $ref: "#/components/schemas/TierRequirements"
          description: "Its rates at each tier, by name."
        placements:
          type: object
          additionalProperties:
            $ref: "#/components/schemas/RolePlacement"
          description: "Where each role's data belongs, by role."
        predictions:
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              $ref: "#/components/schemas/ExplainedNumber"
          description: "What each tier's required rates do to it, by tier and then\
            \ by name. Times are lower bounds."
        findings:
          type: array
          description: "What to know or fix, the most severe first."
          items:
            $ref: "#/components/schemas/Finding"
        validation:
          description: How to prove that its own nodes get their rates.
          allOf:
          - $ref: "#/components/schemas/ValidationPlan"
      description: "What one copy of a cluster's member needs, as if it ran alone."
    Modality:
      type: string
      description: The kinds of training data.
      enum:
      - text
      - audio
      - image
      - multimodal
      - video
      - volumetric
    Model:
      type: object
      properties:
        parameters:
          type: string
          description: "All of its parameters, such as `70B`."
          example: 70B
          x-quantity: count
        activeParameters:
          type: string
          description: "The parameters used for each token, in a mixture of experts."
          example: 70B
          x-quantity: count
        preset:
          type: string
          description: "A model of the catalog, such as `llama-3.1-70b`, which fills\
            \ in what is not stated."
        kvBytesPerToken:
          type: string
          description: "The KV cache of one token at 16 bits, as if every attention\
            \ layer kept every token."
          example: 1 GB
          x-quantity: size
        name:
          type: string
          description: "Members of a cluster that give one name load one copy, and\
            \ only one of them need describe it."
      description: "A model, by its size or by name."
    MultiAttach:
      type: object
      properties:
        maxNodes:
          type: integer
          description: The most nodes that may attach one volume.
          format: int32
        read:
          type: string
          description: "What one volume reads, over all of its nodes."
          example: 10 GB/s
          x-quantity: rate
      description: A block volume that several nodes attach at once.
    Offering:
      required:
      - confidence
      - defaults
      - id
      - name
      - provider
      - resource
      - source
      - variants
      type: object
      properties:
        id:
          type: string
          description: Its name in `prices.yaml` and in a quote's items.
        name:
          type: string
          description: The provider's name for it.
        provider:
          description: Who sells it.
          allOf:
          - $ref: "#/components/schemas/Provider"
        resource:
          type: string
          description: The Terraform resource type that creates it.
        source:
          type: string
          description: Where its figures were found.
        confidence:
          description: How directly its figures are known.
          allOf:
          - $ref: "#/components/schemas/Confidence"
        defaults:
          type: object
          additionalProperties:
            type: string
          description: What the provider assumes for attributes that are left out.
        variants:
          type: array
          description: Its tiers and options.
          items:
            $ref: "#/components/schemas/OfferingVariant"
      description: "A storage product that Stoker can judge and, unless it says otherwise,\
        \ quote."
    OfferingCharge:
      required:
      - charge
      - unit
      type: object
      properties:
        charge:
          type: string
          description: Its name in `prices.yaml` and in a quote's lines.
        unit:
          type: string
          description: What is counted.
        price:
          description: The price of one unit; absent when it is not known.
          allOf:
          - $ref: "#/components/schemas/Price"
      description: One thing that an offering bills for.
    OfferingVariant:
      required:
      - attributes
      - charges
      - legal
      - limits
      - notes
      - quotas
      - storageKind
      - traits
      - where
      type: object
      properties:
        storageKind:
          description: The kind of storage that it is.
          allOf:
          - $ref: "#/components/schemas/StorageKind"
        attributes:
          type: object
          additionalProperties:
            type: string
          description: The attribute values that select it.
        legal:
          type: object
          additionalProperties:
            type: string
          description: "The values that the provider accepts for each number, such\
            \ as `1200 or from 2400 by 2400`."
        limits:
          type: object
          additionalProperties:
            type: string
          description: The formula for each figure that is known.
        where:
          type: object
          additionalProperties:
            type: string
          description: The formulas that those name.
        traits:
          type: array
          description: "What else is true of it, such as `unreplicated`."
          items:
            type: string
        quotas:
          type: array
          description: Its default quotas.
          items:
            type: string
        charges:
          type: array
          description: What it bills for.
          items:
            $ref: "#/components/schemas/OfferingCharge"
        notes:
          type: array
          description: What a buyer should know.
          items:
            type: string
        neverQuoted:
          type: string
          description: "Why no quote offers it, if that is so."
      description: One tier or option of an offering.
    Optimizer:
      required:
      - bytesPerParameter
      - confidence
      - name
      - parts
      - source
      type: object
      properties:
        name:
          type: string
          description: What to write as `checkpoint.optimizer`.
        bytesPerParameter:
          type: string
          description: Weights and state together.
          example: 60 TB
          x-quantity: size
        parts:
          type: string
          description: What those bytes are.
        aliases:
          type: array
          description: Other names for it.
          items:
            type: string
        source:
          type: string
          description: Where the figure comes from.
        confidence:
          description: How far it can be trusted.
          allOf:
          - $ref: "#/components/schemas/Confidence"
      description: "A way of training, by what its checkpoints hold. Gradients are\
        \ not saved."
    Originals:
      type: string
      description: When an engine keeps the original vectors beside its index.
      enum:
      - never
      - when-quantized
      - always
    OutdatedPage:
      required:
      - items
      - next
      type: object
      properties:
        items:
          type: array
          description: The workloads on this page. A page may be short or empty and
            still have a next.
          items:
            $ref: "#/components/schemas/OutdatedWorkload"
        next:
          type: string
          description: "The `cursor` of the next page, or null on the last."
          nullable: true
      description: One page of outdated workloads.
    OutdatedWorkload:
      required:
      - changeCount
      - id
      - ruleSet
      - sections
      - version
      - workloadName
      type: object
      properties:
        workloadName:
          type: string
          description: The workload.
        version:
          type: integer
          description: Its latest version.
          format: int32
        id:
          type: string
          description: "That version's record, whose replay lists the changes."
        ruleSet:
          type: string
          description: The rules that made it.
        changeCount:
          type: integer
          description: How many values would change.
          format: int32
        sections:
          type: array
          description: "The answer's top-level fields that would change, such as `requirements`."
          items:
            type: string
        errors:
          type: array
          description: "Why today's rules refuse the spec, or which house rule fails\
            \ on it."
          items:
            $ref: "#/components/schemas/Fault"
      description: A workload whose latest answer today's rules would change.
    PassMark:
      required:
      - id
      type: object
      properties:
        id:
          type: string
          description: "A requirement's id, or `gpuUtilisation`."
        atLeast:
          description: The lowest that passes.
          allOf:
          - $ref: "#/components/schemas/Measure"
        atMost:
          description: "The highest that passes, for a latency."
          allOf:
          - $ref: "#/components/schemas/Measure"
      description: A figure that a test must reach.
    Patch:
      type: object
      properties:
        workload:
          type: object
          additionalProperties: true
          description: Fields to set in the workload's spec.
        storage:
          type: object
          additionalProperties: true
          description: "Fields to set in the entry of the check's storage; for a plan,\
            \ `attributes` are the resource's. For manifests, `attributes` has a patch\
            \ for each kind of object."
      description: A fix as JSON merge patches. Applying them and asking again passes
        the check.
    Precision:
      type: string
      description: How a weight or a vector's value is stored.
      enum:
      - fp32
      - bf16
      - fp16
      - fp8
      - int8
      - int4
    Preemption:
      type: object
      properties:
        every:
          type: string
          description: The mean time between preemptions of the whole job. They add
            to its failures.
          example: 15m
          x-quantity: time
        notice:
          type: string
          description: The warning that a node gets before it is taken.
          example: 15m
          x-quantity: time
      description: How the provider takes spot nodes back. Their NVMe goes with them.
    Preflight:
      required:
      - assumptions
      - checks
      - findings
      - kind
      - prediction
      - ruleSet
      - rules
      - spec
      - storage
      - summary
      - tier
      - verdict
      - workloadName
      type: object
      properties:
        id:
          type: string
          description: Names the record for good. Absent from a dry run.
        kind:
          type: string
          description: "`recommendation`, `preflight` or `quote`."
        workloadName:
          type: string
          description: The workload that the answer is about.
        version:
          type: integer
          description: "Counts the workload's records of this kind, from 1. Absent\
            \ from a dry run."
          format: int32
        createdAt:
          type: string
          description: When the record was stored. Absent from a dry run.
          format: date-time
        ruleSet:
          type: string
          description: The digest of the rules that answered.
        hash:
          type: string
          description: The SHA-256 of the record. Absent from a dry run.
        previousHash:
          type: string
          description: The hash of the tenant's record before this one. Absent from
            a dry run.
        labels:
          type: object
          additionalProperties:
            type: string
          description: "The workload's labels, if it has any."
        against:
          description: "The stored version of the workload that was judged. For a\
            \ spec in the request, it is present only if that is the latest version's\
            \ spec and this is no dry run."
          allOf:
          - $ref: "#/components/schemas/WorkloadVersion"
        verdict:
          description: The worst of the checks; `fail` too if a finding is an error.
            `unknown` is never a pass.
          allOf:
          - $ref: "#/components/schemas/Verdict"
        summary:
          type: string
          description: "The verdict, and the first thing to fix."
        tier:
          description: The tier that was aimed at.
          allOf:
          - $ref: "#/components/schemas/Tier"
        achievedTier:
          description: The highest tier that the spec could state with no check failing.
            Absent when that cannot be told.
          allOf:
          - $ref: "#/components/schemas/AchievedTier"
        checks:
          type: array
          description: "Each comparison, the worst first."
          items:
            $ref: "#/components/schemas/Check"
        prediction:
          type: object
          additionalProperties:
            $ref: "#/components/schemas/ExplainedNumber"
          description: "What this storage does to the job, by name. Times are lower\
            \ bounds."
        findings:
          type: array
          description: "What else to know or fix, the most severe first."
          items:
            $ref: "#/components/schemas/Finding"
        workloads:
          type: array
          description: "For a cluster, what the storage does to each member."
          items:
            $ref: "#/components/schemas/MemberPreflight"
        storage:
          type: array
          description: "Each storage that was stated, or that holds a role in the\
            \ plan."
          items:
            $ref: "#/components/schemas/JudgedStorage"
        measurements:
          type: array
          description: "For a benchmark, what was measured and which check took it."
          items:
            $ref: "#/components/schemas/MeasuredRun"
        spec:
          description: The workload that was judged against.
          allOf:
          - $ref: "#/components/schemas/WorkloadSpec"
        assumptions:
          type: array
          description: Each value that was chosen for a field that the spec left open.
          items:
            $ref: "#/components/schemas/AssumedValue"
        rules:
          type: array
          description: The rules that fired.
          items:
            $ref: "#/components/schemas/RuleInfo"
      description: A judgement of storage against a workload.
    PreflightRequest:
      required:
      - storage
      type: object
      properties:
        workload:
          description: A workload spec.
          allOf:
          - $ref: "#/components/schemas/WorkloadSpec"
        workloadName:
          type: string
          description: "A stored workload, at its latest version."
        recommendationId:
          type: string
          description: "A stored workload, as one recommendation had it."
        roles:
          type: array
          description: The roles to check; all of the workload's if left out.
          items:
            $ref: "#/components/schemas/Role"
        storage:
          type: array
          description: "Each storage, with the roles that it holds."
          items:
            $ref: "#/components/schemas/StatedStorage"
      description: "Storage to judge, and its workload, which is given by exactly\
        \ one of `workload`, `workloadName` and `recommendationId`."
    Preparation:
      type: object
      properties:
        augmentation:
          description: "Whether augmented samples are stored, or made while training."
          allOf:
          - $ref: "#/components/schemas/Augmentation"
        expansion:
          type: number
          description: Prepared size over raw size.
          format: double
          x-quantity: fraction
        scratchCopies:
          type: integer
          description: Working copies of the prepared data that exist at once.
          format: int32
        cpuNodes:
          type: integer
          description: CPU nodes that do the work.
          format: int32
        deadline:
          type: string
          description: How long the work may take.
          example: 15m
          x-quantity: time
      description: Turning raw data into training data.
    Preset:
      required:
      - confidence
      - name
      - optimizer
      - parameters
      - precision
      - source
      type: object
      properties:
        name:
          type: string
          description: What to write as `model.preset`.
        parameters:
          type: string
          description: All of its parameters.
          example: 70B
          x-quantity: count
        activeParameters:
          type: string
          description: "The parameters used for each token, in a mixture of experts."
          example: 70B
          x-quantity: count
        kvBytesPerToken:
          type: string
          description: "The KV cache of one token at 16 bits, as if every attention\
            \ layer kept every token."
          example: 60 TB
          x-quantity: size
        precision:
          description: The precision in which most of its weights are published.
          allOf:
          - $ref: "#/components/schemas/Precision"
        optimizer:
          type: string
          description: The optimizer that is assumed when it is trained.
        aliases:
          type: array
          description: Other names for it.
          items:
            type: string
        source:
          type: string
          description: Where the parameter counts come from.
        confidence:
          description: How far they can be trusted.
          allOf:
          - $ref: "#/components/schemas/Confidence"
        note:
          type: string
          description: What else to know before relying on it.
      description: A published model.
    Price:
      required:
      - asOf
      - confidence
      - source
      - usd
      type: object
      properties:
        usd:
          type: number
          description: "US dollars for each unit, after any discount."
        source:
          type: string
          description: Where the price was found.
        asOf:
          type: string
          description: "The source's date as YYYY-MM-DD, or `undated`."
        confidence:
          description: How directly the price is known.
          allOf:
          - $ref: "#/components/schemas/Confidence"
      description: "The price of one unit, and how far to trust it."
    PriceAge:
      required:
      - message
      - undated
      type: object
      properties:
        oldest:
          type: string
          description: "The earliest date that any has; absent, like `newest`, if\
            \ none has one."
        newest:
          type: string
          description: The latest.
        undated:
          type: integer
          description: How many have none.
          format: int32
        message:
          type: string
          description: The same as a sentence.
      description: How old the prices of a quote's storage and GPUs are.
    Problem:
      required:
      - detail
      - status
      - title
      type: object
      properties:
        title:
          type: string
          description: The name of the status.
        status:
          type: integer
          description: The HTTP status.
          format: int32
        detail:
          type: string
          description: "What went wrong, and what to do about it."
        requestId:
          type: string
          description: Finds this request in the service's log.
        errors:
          type: array
          description: Every fault in the input. Present when the input is at fault.
          items:
            $ref: "#/components/schemas/Fault"
      description: "Why a request failed, as an RFC 9457 problem document."
    Provider:
      type: string
      description: "Where a workload runs: one of those that Stoker ships, or one\
        \ that the operator's policy adds."
      enum:
      - aws
      - gcp
      - azure
      - nebius
      - on-prem
    PublicKeyEntry:
      required:
      - current
      - keyId
      - pem
      type: object
      properties:
        keyId:
          type: string
          description: What a signature names it by.
        current:
          type: boolean
          description: False for a key that signed in the past.
        pem:
          type: string
          description: The key as OpenSSL and `stoker verify-export` read it.
      description: An Ed25519 public key.
    PublicKeys:
      required:
      - items
      type: object
      properties:
        items:
          type: array
          description: Empty if this service signs nothing.
          items:
            $ref: "#/components/schemas/PublicKeyEntry"
      description: The keys by which the signatures of the audit trail are checked.
    Quote:
      required:
      - currency
      - kind
      - options
      - ruleSet
      - rules
      - spec
      - summary
      - unavailable
      - workloadName
      type: object
      properties:
        id:
          type: string
          description: Names the record for good. Absent from a dry run.
        kind:
          type: string
          description: "`recommendation`, `preflight` or `quote`."
        workloadName:
          type: string
          description: The workload that the answer is about.
        version:
          type: integer
          description: "Counts the workload's records of this kind, from 1. Absent\
            \ from a dry run."
          format: int32
        createdAt:
          type: string
          description: When the record was stored. Absent from a dry run.
          format: date-time
        ruleSet:
          type: string
          description: The digest of the rules that answered.
        hash:
          type: string
          description: The SHA-256 of the record. Absent from a dry run.
        previousHash:
          type: string
          description: The hash of the tenant's record before this one. Absent from
            a dry run.
        labels:
          type: object
          additionalProperties:
            type: string
          description: "The workload's labels, if it has any."
        against:
          description: "The stored version of the workload that was judged. For a\
            \ spec in the request, it is present only if that is the latest version's\
            \ spec and this is no dry run."
          allOf:
          - $ref: "#/components/schemas/WorkloadVersion"
        currency:
          type: string
          description: The currency of every cost.
        exchangeRate:
          description: "The rate at which the prices, which are in US dollars, became\
            \ costs; absent for USD."
          allOf:
          - $ref: "#/components/schemas/ExchangeRate"
        summary:
          type: string
          description: "The recommendation in a few sentences, or why there is none."
        warnings:
          type: array
          description: "Prices that are old, borrowed from another region or doubtfully\
            \ discounted, machines that a region lacks, and stages that the spec leaves\
            \ empty; absent if there are none."
          items:
            type: string
        priceAge:
          description: How old the prices are; absent if nothing has one.
          allOf:
          - $ref: "#/components/schemas/PriceAge"
        recommended:
          description: The option to take; absent when none has a price.
          allOf:
          - $ref: "#/components/schemas/RecommendedOption"
        tuned:
          type: array
          description: "For each provider and region that can be weighed, the settings\
            \ and storage that pay best; absent with `tune: []`."
          items:
            $ref: "#/components/schemas/TunedOption"
        options:
          type: array
          description: "One for each provider, region and tier that can be reached."
          items:
            $ref: "#/components/schemas/QuoteOption"
        unavailable:
          type: array
          description: "Each provider, region and tier that cannot."
          items:
            $ref: "#/components/schemas/UnavailableOption"
        spec:
          description: The workload that was quoted for.
          allOf:
          - $ref: "#/components/schemas/WorkloadSpec"
        rules:
          type: array
          description: The rules that fired.
          items:
            $ref: "#/components/schemas/RuleInfo"
      description: "What to order from each provider at each tier, and what it costs."
    QuoteItem:
      required:
      - lines
      - name
      - notes
      - roles
      - sizedBy
      type: object
      properties:
        name:
          type: string
          description: "Its name, after the first of its roles."
        roles:
          type: array
          description: The kinds of data that it holds.
          items:
            $ref: "#/components/schemas/Role"
        workloads:
          type: array
          description: "In a cluster, the members that it holds those roles for, if\
            \ not all. `name:role` is one role of one."
          items:
            type: string
        offering:
          type: string
          description: The id of its offering in the catalog.
        resource:
          type: string
          description: Its Terraform resource type.
        attributes:
          type: object
          additionalProperties: true
          description: That resource's sizing attributes.
        count:
          type: integer
          description: "How many identical volumes, if more than one."
          format: int32
        storageKind:
          description: What to build.
          allOf:
          - $ref: "#/components/schemas/StorageKind"
        capacity:
          type: string
          description: The usable space that it gives.
          example: 60 TB
          x-quantity: size
        read:
          type: string
          description: The read rate that it gives.
          example: 10 GB/s
          x-quantity: rate
        write:
          type: string
          description: The write rate that it gives.
          example: 10 GB/s
          x-quantity: rate
        iops:
          type: string
          description: The reads a second that it gives.
          example: 70B
          x-quantity: count
        sharedBudget:
          type: boolean
          description: Whether its reads and writes draw on one budget.
        sizedBy:
          type: string
          description: "What a smaller one would lack: `capacity`, `read`, `write`,\
            \ `readWrite`, `iops`, `metadataOps`, `inodes`, `latency`, `maxNodes`\
            \ or `endurance`. It is `minimum` if none smaller is sold, `usage` if\
            \ it has no size, and `goodput` if a smaller one would lose more GPU time\
            \ than it saves."
        monthlyCost:
          type: number
          description: The sum of its lines; absent if any has no cost.
        price:
          description: The price of its costliest line.
          allOf:
          - $ref: "#/components/schemas/Price"
        lines:
          type: array
          description: "What is billed, or for storage that you build, the parts."
          items:
            $ref: "#/components/schemas/CostLine"
        notes:
          type: array
          description: "What set its size, quotas to raise, and what else to know\
            \ before ordering."
          items:
            type: string
        insteadOf:
          type: array
          description: Each role for which another kind of storage is recommended;
            absent if there is none.
          items:
            $ref: "#/components/schemas/Departure"
      description: "One storage to order: a Terraform `resource` with its `attributes`,\
        \ or for storage that you build, a `storageKind` with its figures."
    QuoteOption:
      required:
      - findings
      - items
      - notes
      - prediction
      - provider
      - spec
      - tier
      - verdict
      type: object
      properties:
        provider:
          description: Who sells it.
          allOf:
          - $ref: "#/components/schemas/Provider"
        region:
          type: string
          description: Where its limits and prices hold; absent for storage that you
            build.
        tier:
          description: The tier that it reaches.
          allOf:
          - $ref: "#/components/schemas/Tier"
        verdict:
          description: "What a pre-flight of `spec` and `items` gives: `pass` or `warn`."
          allOf:
          - $ref: "#/components/schemas/Verdict"
        monthlyCost:
          type: number
          description: "Storage, provisioned rates, requests and traffic; absent if\
            \ any item has no price."
        unverifiedMonthlyCost:
          type: number
          description: The part of `monthlyCost` whose prices no source confirms;
            absent if there is none.
        monthlyIdleCost:
          type: number
          description: "GPU time that is lost to this storage; absent without a job\
            \ that trains, or if `notes` say why it cannot be told."
        runCost:
          type: number
          description: "`monthlyCost` over the job's `duration`, if it states one."
        runIdleCost:
          type: number
          description: '`monthlyIdleCost` over the job''s `duration`.'
        monthlyGpuCost:
          type: number
          description: "The GPUs for 730 hours at their price; absent, like the next\
            \ two, if that or the goodput is not known."
        monthlyLostCost:
          type: number
          description: "`monthlyGpuCost` x (1 - goodput): all lost time, not only\
            \ what the storage causes."
        costPerUsefulGpuHour:
          type: number
          description: (`monthlyGpuCost` + `monthlyCost`) / (GPUs x 730 h x goodput).
        items:
          type: array
          description: What to order. Each is a valid `storage` entry of a pre-flight.
          items:
            $ref: "#/components/schemas/QuoteItem"
        notes:
          type: array
          description: "What the option relies on, and each check that only warns."
          items:
            type: string
        findings:
          type: array
          description: The pre-flight's warnings.
          items:
            $ref: "#/components/schemas/Finding"
        prediction:
          type: object
          additionalProperties:
            $ref: "#/components/schemas/ExplainedNumber"
          description: "What this storage does to the job, by name. Times are lower\
            \ bounds."
        spec:
          description: "The workload at this tier, on this provider's nodes."
          allOf:
          - $ref: "#/components/schemas/WorkloadSpec"
      description: "The cheapest storage from one provider that reaches one tier.\
        \ Costs are in the quote's currency, for a month of 730 hours."
    QuoteRequest:
      type: object
      properties:
        workload:
          description: A workload spec.
          allOf:
          - $ref: "#/components/schemas/WorkloadSpec"
        workloadName:
          type: string
          description: "A stored workload, at its latest version."
        recommendationId:
          type: string
          description: "A stored workload, as one recommendation had it."
        providers:
          type: array
          description: "Whom to ask. If left out, the workload's own provider, else\
            \ those of the regions, else all clouds."
          items:
            $ref: "#/components/schemas/Provider"
        regions:
          type: array
          description: "The regions to compare. If left out, the workload's own, or\
            \ each provider's main one."
          items:
            type: string
        currency:
          type: string
          description: "The ISO 4217 code of the currency for costs. If left out,\
            \ `USD`; any other needs a rate in the policy."
        tune:
          type: array
          description: "The settings to tune, stated or not: `checkpoint.mode`, `checkpoint.interval`,\
            \ `checkpoint.drainToArchive`, `dataset.cache` and `dataset.fileSize`.\
            \ If left out, those that the spec does not state; if empty, `tuned` is\
            \ left out."
          items:
            type: string
      description: "A workload to quote for, which is given by exactly one of `workload`,\
        \ `workloadName` and `recommendationId`."
    Rag:
      type: object
      properties:
        vectors:
          type: string
          description: "How many vectors, such as `100M`."
          example: 70B
          x-quantity: count
        dimensions:
          type: integer
          description: Values in one vector.
          format: int32
        queriesPerSecond:
          type: number
          description: Queries a second at peak.
          format: double
        readsPerQuery:
          type: integer
          description: "Reads from storage for one query, in each shard."
          format: int32
        precision:
          description: The precision of the stored values.
          allOf:
          - $ref: "#/components/schemas/Precision"
        engine:
          type: string
          description: "A vector engine of the catalog, such as `pgvector`, which\
            \ sets the layout on disk and the peak while loading."
        indexSize:
          type: string
          description: "The measured size of one replica once it has settled, with\
            \ all its shards and any originals."
          example: 60 TB
          x-quantity: size
        shards:
          type: integer
          description: How many nodes one replica is split across. Every query searches
            all of them.
          format: int32
        replicas:
          type: integer
          description: "Whole copies of the index, counting the first. They share\
            \ the queries."
          format: int32
      description: A vector index.
    Reason:
      required:
      - message
      - rule
      type: object
      properties:
        rule:
          type: string
          description: The id of the rule that gave it.
        message:
          type: string
          description: The reason.
      description: A reason for or against a kind of storage.
    Recommendation:
      required:
      - assumptions
      - figures
      - findings
      - kind
      - placements
      - predictions
      - requirements
      - ruleSet
      - rules
      - spec
      - summary
      - tier
      - validation
      - workloadName
      type: object
      properties:
        id:
          type: string
          description: Names the record for good. Absent from a dry run.
        kind:
          type: string
          description: "`recommendation`, `preflight` or `quote`."
        workloadName:
          type: string
          description: The workload that the answer is about.
        version:
          type: integer
          description: "Counts the workload's records of this kind, from 1. Absent\
            \ from a dry run."
          format: int32
        createdAt:
          type: string
          description: When the record was stored. Absent from a dry run.
          format: date-time
        ruleSet:
          type: string
          description: The digest of the rules that answered.
        hash:
          type: string
          description: The SHA-256 of the record. Absent from a dry run.
        previousHash:
          type: string
          description: The hash of the tenant's record before this one. Absent from
            a dry run.
        labels:
          type: object
          additionalProperties:
            type: string
          description: "The workload's labels, if it has any."
        summary:
          type: string
          description: "What to get, and what to fix first."
        tier:
          description: "The tier that placements, findings and the validation plan\
            \ are for."
          allOf:
          - $ref: "#/components/schemas/Tier"
        spec:
          description: "What was stated, in canonical spelling and with no defaults.\
            \ Posting it gives the same answer."
          allOf:
          - $ref: "#/components/schemas/WorkloadSpec"
        assumptions:
          type: array
          description: Each value that was chosen for a field that the spec left open.
          items:
            $ref: "#/components/schemas/AssumedValue"
        figures:
          type: object
          additionalProperties:
            $ref: "#/components/schemas/ExplainedNumber"
          description: "Sizes and rates worked out from the spec, by name. What does\
            \ not apply or is not known is absent."
        requirements:
          type: object
          additionalProperties:
            $ref: "#/components/schemas/TierRequirements"
          description: "The rates to buy at each tier, by name."
        placements:
          type: object
          additionalProperties:
            $ref: "#/components/schemas/RolePlacement"
          description: "Where each role's data belongs, by role."
        pools:
          type: array
          description: "The storages to buy, each with the roles that it holds. Records\
            \ of the first release lack it."
          items:
            $ref: "#/components/schemas/StoragePool"
        workloads:
          type: array
          description: "For a cluster, each member's own answer. The cluster's `placements`\
            \ then hold only `homes`."
          items:
            $ref: "#/components/schemas/MemberRecommendation"
        references:
          type: array
          description: "From 32 nodes, NVIDIA's own rates for as many of these GPUs."
          items:
            $ref: "#/components/schemas/Reference"
        predictions:
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              $ref: "#/components/schemas/ExplainedNumber"
          description: "What each tier's required rates do to the job, by tier and\
            \ then by name. Times are lower bounds."
        findings:
          type: array
          description: "What to know or fix, the most severe first."
          items:
            $ref: "#/components/schemas/Finding"
        validation:
          description: How to prove the storage before relying on it.
          allOf:
          - $ref: "#/components/schemas/ValidationPlan"
        rules:
          type: array
          description: The rules that fired.
          items:
            $ref: "#/components/schemas/RuleInfo"
      description: The storage that a workload needs.
    RecommendedOption:
      required:
      - provider
      - reason
      - rule
      - tier
      type: object
      properties:
        provider:
          description: Its provider.
          allOf:
          - $ref: "#/components/schemas/Provider"
        region:
          type: string
          description: Its region; absent for storage that you build.
        tier:
          description: Its tier.
          allOf:
          - $ref: "#/components/schemas/Tier"
        reason:
          type: string
          description: "What it costs and saves beside the provider's other tiers,\
            \ and beside each other provider's best."
        rule:
          type: string
          description: The id of the rule that chose it.
      description: "The option with the lowest `costPerUsefulGpuHour`, or the cheapest\
        \ at the workload's tier when none has one."
    RecordEntry:
      required:
      - build
      - caller
      - createdAt
      - hash
      - id
      - kind
      - labels
      - previousHash
      - ruleSet
      - sequence
      - version
      - workloadName
      type: object
      properties:
        id:
          type: string
          description: Names the record for good.
        kind:
          type: string
          description: "`recommendation`, `preflight` or `quote`."
        workloadName:
          type: string
          description: The workload that it is about.
        version:
          type: integer
          description: "Counts the workload's records of this kind, from 1."
          format: int32
        createdAt:
          type: string
          description: When it was stored.
          format: date-time
        ruleSet:
          type: string
          description: The digest of the rules that answered.
        verdict:
          description: A pre-flight's verdict.
          allOf:
          - $ref: "#/components/schemas/Verdict"
        labels:
          type: object
          additionalProperties:
            type: string
          description: The workload's labels.
        caller:
          type: string
          description: Who asked.
        build:
          type: string
          description: The build of Stoker that answered.
        sequence:
          type: integer
          description: "Its place in the tenant's chain, from 1."
          format: int64
        hash:
          type: string
          description: Its SHA-256.
        previousHash:
          type: string
          description: The hash of the tenant's record before it.
      description: "A record in a list, without its answer."
    RecordPage:
      required:
      - items
      - next
      type: object
      properties:
        items:
          type: array
          description: The records on this page.
          items:
            $ref: "#/components/schemas/RecordEntry"
        next:
          type: string
          description: "The `cursor` of the next page, or null on the last."
          nullable: true
      description: One page of a list of records.
    Reference:
      required:
      - best
      - better
      - confidence
      - name
      - source
      - why
      type: object
      properties:
        name:
          type: string
          description: The design.
        source:
          type: string
          description: Where its figures are from.
        confidence:
          description: How far they were checked.
          allOf:
          - $ref: "#/components/schemas/Confidence"
        good:
          description: Absent if the design has no such tier.
          allOf:
          - $ref: "#/components/schemas/ReferenceRates"
        better:
          description: "Its Better, or Standard."
          allOf:
          - $ref: "#/components/schemas/ReferenceRates"
        best:
          description: "Its Best, or Enhanced."
          allOf:
          - $ref: "#/components/schemas/ReferenceRates"
        why:
          type: string
          description: Why they differ from this answer's.
      description: "A vendor's published rates for this many GPUs, for comparison.\
        \ They change none of the answer's own."
    ReferenceRates:
      required:
      - read
      - write
      type: object
      properties:
        read:
          description: The read rate.
          allOf:
          - $ref: "#/components/schemas/Measure"
        write:
          description: The write rate.
          allOf:
          - $ref: "#/components/schemas/Measure"
      description: "A reference design's rates at one tier, over all nodes."
    Replay:
      required:
      - changes
      - id
      - identical
      - ruleSet
      - storedRuleSet
      type: object
      properties:
        id:
          type: string
          description: The stored recommendation.
        storedRuleSet:
          type: string
          description: The rules that made it.
        ruleSet:
          type: string
          description: Today's rules.
        identical:
          type: boolean
          description: "Whether the answer is the same, even if the rules are not."
        changes:
          type: array
          description: '`from` is the stored value and `to` is today''s.'
          items:
            $ref: "#/components/schemas/Change"
        errors:
          type: array
          description: "Why today's rules refuse the spec, or which house rule fails\
            \ on it. There are then no changes to list."
          items:
            $ref: "#/components/schemas/Fault"
      description: A stored recommendation beside what today's rules answer to its
        spec.
    ReportFormat:
      type: string
      description: The forms in which a report is written.
      enum:
      - html
      - markdown
    Role:
      type: string
      description: "A kind of data. Roles are placed in this order, since each may\
        \ depend on where those before it went."
      enum:
      - checkpoints
      - dataset
      - weights
      - kvCache
      - preparation
      - vectorIndex
      - results
      - homes
      - archive
    RoleNeeds:
      type: object
      properties:
        capacity:
          description: "Usable space, with headroom unless the storage is elastic."
          allOf:
          - $ref: "#/components/schemas/Measure"
        read:
          description: Read rate over all nodes.
          allOf:
          - $ref: "#/components/schemas/Measure"
        write:
          description: Write rate over all nodes.
          allOf:
          - $ref: "#/components/schemas/Measure"
        iops:
          description: Reads a second.
          allOf:
          - $ref: "#/components/schemas/Measure"
        metadataOps:
          description: File opens a second.
          allOf:
          - $ref: "#/components/schemas/Measure"
        inodes:
          description: "Files, with headroom."
          allOf:
          - $ref: "#/components/schemas/Measure"
        latency:
          description: "The longest that a small read may take, at the 99th percentile."
          allOf:
          - $ref: "#/components/schemas/Measure"
      description: What a storage must provide for one role. Capacities of roles that
        share a storage add up; their peaks do not.
    RolePlacement:
      required:
      - alternatives
      - needs
      - reasons
      - storageKind
      type: object
      properties:
        storageKind:
          description: The kind to use.
          allOf:
          - $ref: "#/components/schemas/StorageKind"
        reasons:
          type: array
          description: Why.
          items:
            $ref: "#/components/schemas/Reason"
        needs:
          description: What that storage must provide for this role at the recommendation's
            tier.
          allOf:
          - $ref: "#/components/schemas/RoleNeeds"
        alternatives:
          type: array
          description: "Every other kind, the viable ones first in order of preference."
          items:
            $ref: "#/components/schemas/Alternative"
      description: Where one role's data belongs.
    RuleBook:
      required:
      - defaults
      - ruleSet
      - rules
      - tables
      - thresholds
      type: object
      properties:
        ruleSet:
          type: string
          description: The digest that answers under these rules carry.
        rules:
          type: array
          description: "Every rule, house rules included."
          items:
            $ref: "#/components/schemas/RuleInfo"
        thresholds:
          type: object
          additionalProperties:
            $ref: "#/components/schemas/Threshold"
          description: "The constants that rules read, by id, with any override applied."
        defaults:
          type: array
          description: What is assumed when a spec leaves a field open.
          items:
            $ref: "#/components/schemas/DefaultValue"
        tables:
          type: object
          additionalProperties:
            $ref: "#/components/schemas/GbbTable"
          description: "The guide's tables as printed, by name."
      description: "All that decides an answer, but for the catalog."
    RuleInfo:
      required:
      - id
      - source
      - title
      type: object
      properties:
        id:
          type: string
          description: The name that answers cite it by.
        title:
          type: string
          description: What it decides.
        source:
          type: string
          description: Where its reasoning comes from.
      description: A rule.
    RuleSetSources:
      required:
      - intact
      - ruleSet
      - sources
      type: object
      properties:
        ruleSet:
          type: string
          description: The digest.
        intact:
          type: boolean
          description: False if the stored sources no longer give this digest.
        sources:
          type: object
          additionalProperties:
            type: string
          description: "Each file's text, by its path."
      description: "The files behind a rule set's digest, as they were when it answered."
    Scope:
      type: string
      description: What a caller may do. No scope implies another.
      enum:
      - read
      - write
      - audit
      - metrics
    SettingChange:
      required:
      - field
      - from
      - to
      - why
      type: object
      properties:
        field:
          type: string
          description: "Its path in the spec, such as `training.checkpoint.interval`."
        from:
          description: "Its value until now, stated or assumed."
        to:
          description: Its new value.
        why:
          type: string
          description: "What it saves, and what it asks of the trainer."
      description: A setting that a tuned entry changes.
    Severity:
      type: string
      description: How much a finding matters. An error fails a pre-flight.
      enum:
      - error
      - warning
      - info
    Shuffle:
      type: string
      description: Whether a node reads the same share of the dataset in every epoch.
      enum:
      - per-node
      - global
    StatedStorage:
      required:
      - roles
      type: object
      properties:
        name:
          type: string
          description: "What checks call it. Without one, it is called by its place\
            \ in the list."
        roles:
          type: array
          description: The kinds of data that it holds.
          items:
            $ref: "#/components/schemas/Role"
        workloads:
          type: array
          description: "In a cluster, the members that it holds those roles for, if\
            \ not all. `name:role` is one role of one."
          items:
            type: string
        storageKind:
          description: What it is.
          allOf:
          - $ref: "#/components/schemas/StorageKind"
        resource:
          type: string
          description: "A Terraform resource type that the catalog describes, such\
            \ as `aws_fsx_lustre_file_system`."
        attributes:
          type: object
          additionalProperties: true
          description: "That resource's attributes, as Terraform takes them."
        count:
          type: integer
          description: "How many identical volumes there are. Figures are for one,\
            \ and capacities and rates add up."
          format: int32
        used:
          type: string
          description: "Space that is already taken, over all of them."
          example: 60 TB
          x-quantity: size
        capacity:
          type: string
          description: Usable space. Object storage without one is taken to be elastic.
          example: 60 TB
          x-quantity: size
        read:
          type: string
          description: Sustained read rate over all clients.
          example: 10 GB/s
          x-quantity: rate
        write:
          type: string
          description: Sustained write rate over all clients.
          example: 10 GB/s
          x-quantity: rate
        readPerNode:
          type: string
          description: The most that one client can read.
          example: 10 GB/s
          x-quantity: rate
        writePerNode:
          type: string
          description: The most that one client can write.
          example: 10 GB/s
          x-quantity: rate
        iops:
          type: string
          description: Reads a second.
          example: 70B
          x-quantity: count
        metadataOps:
          type: string
          description: File opens a second.
          example: 70B
          x-quantity: count
        inodes:
          type: string
          description: Free inodes.
          example: 70B
          x-quantity: count
        maxNodes:
          type: integer
          description: How many nodes may use it at once.
          format: int32
        latency:
          type: string
          description: "Time for one small read, such as `500us` or `2ms`."
          example: 1m
          x-quantity: time
        sharedBudget:
          type: boolean
          description: Whether reads and writes draw on one budget.
      description: "A storage to judge: either `storageKind` with its figures, or\
        \ a Terraform `resource` with its `attributes`."
    StorageKind:
      type: string
      description: The kinds of storage that Stoker chooses among.
      enum:
      - shared-filesystem
      - object-storage
      - object-storage-with-nvme-cache
      - local-nvme
      - multi-attach-block
      - network-block
    StoragePool:
      required:
      - drivenBy
      - holds
      - name
      - needs
      - storageKind
      type: object
      properties:
        name:
          type: string
          description: What to call it.
        storageKind:
          description: "What it is. A dataset's cache is on the nodes, so its pool\
            \ is plain object storage."
          allOf:
          - $ref: "#/components/schemas/StorageKind"
        holds:
          type: array
          description: What goes on it.
          items:
            $ref: "#/components/schemas/Holding"
        needs:
          description: "What it must provide at the recommendation's tier. For volumes\
            \ and NVMe, that is over all of them."
          allOf:
          - $ref: "#/components/schemas/RoleNeeds"
        drivenBy:
          type: object
          additionalProperties:
            type: string
          description: "The workload that asks the most of each need, by the need's\
            \ name."
      description: "One storage to buy, with all that it holds."
    Threshold:
      type: object
      properties:
        value:
          type: string
          description: "The value, when it is the same at every tier."
        good:
          type: string
          description: The value at Good.
        better:
          type: string
          description: The value at Better.
        best:
          type: string
          description: The value at Best.
        meaning:
          type: string
          description: What it is.
        source:
          type: string
          description: Where it comes from.
      description: "A constant that rules read: either one value, or one for each\
        \ tier."
    Tier:
      type: string
      description: "The levels of the Good, Better and Best framework."
      enum:
      - good
      - better
      - best
    TierRequirement:
      required:
      - formula
      type: object
      properties:
        required:
          type: number
          description: "What to buy: the larger of the other two, or `derived` alone\
            \ where the workload knows better than a rule of thumb. For a latency\
            \ it is the most that is allowed."
        guideline:
          type: number
          description: What the published table says.
        derived:
          type: number
          description: What this workload's own arithmetic says.
        formula:
          type: string
          description: "How `derived` was reached, or `guideline` when there is no\
            \ other."
        guidelineFormula:
          type: string
          description: Where `guideline` was looked up.
      description: One requirement at one tier.
    TierRequirements:
      required:
      - best
      - better
      - good
      - rule
      - unit
      type: object
      properties:
        unit:
          description: The unit of all its numbers.
          allOf:
          - $ref: "#/components/schemas/Unit"
        rule:
          type: string
          description: The id of the rule that gave it.
        good:
          description: At Good.
          allOf:
          - $ref: "#/components/schemas/TierRequirement"
        better:
          description: At Better.
          allOf:
          - $ref: "#/components/schemas/TierRequirement"
        best:
          description: At Best.
          allOf:
          - $ref: "#/components/schemas/TierRequirement"
      description: One requirement at each tier.
    Training:
      type: object
      properties:
        epochs:
          type: integer
          description: Passes over the dataset.
          format: int32
        duration:
          type: string
          description: How long the run takes.
          example: 15m
          x-quantity: time
        safetyFactor:
          type: number
          description: "The margin on the dataset's read demand, in place of the tiers'\
            \ own."
          format: double
        restart:
          type: string
          description: "The time to relaunch after a failure, before the checkpoint\
            \ is read."
          example: 15m
          x-quantity: time
        tokensPerSecond:
          type: number
          description: "Tokens that the whole job consumes a second. State at most\
            \ one of this, `samplesPerSecondPerGpu` and `readPerGpu`."
          format: double
        samplesPerSecondPerGpu:
          type: number
          description: Samples that one GPU consumes a second.
          format: double
        readPerGpu:
          type: string
          description: What one GPU reads.
          example: 10 GB/s
          x-quantity: rate
        workersPerGpu:
          type: integer
          description: Data loader workers for each GPU.
          format: int32
        samplesPerSecondPerWorker:
          type: number
          description: Samples that one loader worker delivers a second.
          format: double
        checkpoint:
          description: How the job saves its state.
          allOf:
          - $ref: "#/components/schemas/Checkpoint"
        stepTime:
          type: string
          description: "How long one step takes, for `checkpoint.everySteps`."
          example: 15m
          x-quantity: time
      description: Training a model.
    Trial:
      required:
      - passMarks
      - share
      type: object
      properties:
        share:
          type: number
          description: "The fraction of the GPUs, or of the load when there is no\
            \ training job."
        gpus:
          type: integer
          description: How many GPUs that is.
          format: int64
        passMarks:
          type: array
          description: "What the run must reach: its share of each rate, and the whole\
            \ of each latency. The dataset's marks include a margin, so measure them\
            \ with the loader running on its own."
          items:
            $ref: "#/components/schemas/PassMark"
      description: A run of the real workload at part of its scale.
    TunedOption:
      required:
      - achievedTier
      - advice
      - changes
      - findings
      - items
      - monthlySaving
      - notes
      - prediction
      - provider
      - spec
      - verdict
      type: object
      properties:
        provider:
          description: Who sells it.
          allOf:
          - $ref: "#/components/schemas/Provider"
        region:
          type: string
          description: Where its limits and prices hold; absent for storage that you
            build.
        achievedTier:
          description: The highest tier that its storage reaches.
          allOf:
          - $ref: "#/components/schemas/AchievedTier"
        advice:
          type: string
          description: "The changes as one instruction, such as \"Save in the background\
            \ every 20 minutes\"."
        changes:
          type: array
          description: Each setting that it changes; there may be none.
          items:
            $ref: "#/components/schemas/SettingChange"
        monthlySaving:
          type: number
          description: How much less it costs in storage and lost GPU time than the
            provider's best tier.
        verdict:
          description: "What a pre-flight of `spec` and `items` gives: `pass` or `warn`."
          allOf:
          - $ref: "#/components/schemas/Verdict"
        monthlyCost:
          type: number
          description: "Storage, provisioned rates, requests and traffic; absent if\
            \ any item has no price."
        unverifiedMonthlyCost:
          type: number
          description: The part of `monthlyCost` whose prices no source confirms;
            absent if there is none.
        monthlyIdleCost:
          type: number
          description: "GPU time that is lost to this storage; absent without a job\
            \ that trains, or if `notes` say why it cannot be told."
        runCost:
          type: number
          description: "`monthlyCost` over the job's `duration`, if it states one."
        runIdleCost:
          type: number
          description: '`monthlyIdleCost` over the job''s `duration`.'
        monthlyGpuCost:
          type: number
          description: "The GPUs for 730 hours at their price; absent, like the next\
            \ two, if that or the goodput is not known."
        monthlyLostCost:
          type: number
          description: "`monthlyGpuCost` x (1 - goodput): all lost time, not only\
            \ what the storage causes."
        costPerUsefulGpuHour:
          type: number
          description: (`monthlyGpuCost` + `monthlyCost`) / (GPUs x 730 h x goodput).
        items:
          type: array
          description: What to order. Each is a valid `storage` entry of a pre-flight.
          items:
            $ref: "#/components/schemas/QuoteItem"
        notes:
          type: array
          description: "What the option relies on, and each check that only warns."
          items:
            type: string
        findings:
          type: array
          description: The pre-flight's warnings.
          items:
            $ref: "#/components/schemas/Finding"
        prediction:
          type: object
          additionalProperties:
            $ref: "#/components/schemas/ExplainedNumber"
          description: "What this storage does to the job, by name. Times are lower\
            \ bounds."
        spec:
          description: "The workload with the changes, on this provider's nodes."
          allOf:
          - $ref: "#/components/schemas/WorkloadSpec"
      description: "The settings and storage that give a useful GPU-hour for least\
        \ at one provider, in one region. The other fields are an option's. Costs\
        \ are in the quote's currency, for a month of 730 hours."
    UnavailableOption:
      required:
      - provider
      - reason
      - tier
      type: object
      properties:
        provider:
          description: The provider.
          allOf:
          - $ref: "#/components/schemas/Provider"
        region:
          type: string
          description: The region; absent for storage that you build.
        tier:
          description: The tier.
          allOf:
          - $ref: "#/components/schemas/Tier"
        reason:
          type: string
          description: "The limit that stands in the way, with its numbers."
      description: A tier that nothing from a provider reaches.
    Unit:
      type: string
      description: "The units of answers, which never vary."
      enum:
      - GB
      - GB/s
      - s
      - ops/s
      - USD
      - ratio
      - count
    Users:
      type: object
      properties:
        count:
          type: integer
          description: How many people. It is required.
          format: int32
        home:
          type: string
          description: The size of one home directory.
          example: 60 TB
          x-quantity: size
        files:
          type: string
          description: The files in one home directory.
          example: 10B
          x-quantity: count
      description: The people who keep code and Python environments in home directories.
    ValidationPlan:
      required:
      - fio
      - stages
      type: object
      properties:
        stages:
          type: array
          description: Runs of the real workload at growing scale.
          items:
            $ref: "#/components/schemas/Trial"
        fio:
          type: array
          description: "Synthetic tests to run first. Roles in object storage have\
            \ none, since fio tests files."
          items:
            $ref: "#/components/schemas/FioJob"
      description: How to prove a storage before relying on it.
    VectorEngine:
      required:
      - bytesPerVector
      - confidence
      - name
      - originals
      - peak
      - rebuildable
      - source
      type: object
      properties:
        name:
          type: string
          description: What to write as `rag.engine`.
        bytesPerVector:
          type: string
          description: "What the index keeps with each vector: its links to neighbours,\
            \ and any headers."
          example: 60 TB
          x-quantity: size
        pageSize:
          type: string
          description: The size of the pages that it packs vectors into. Absent if
            it has none.
          example: 60 TB
          x-quantity: size
        originals:
          description: "When it keeps each vector again, in fp32."
          allOf:
          - $ref: "#/components/schemas/Originals"
        peak:
          type: number
          description: "The most space that it takes while loading or rebuilding,\
            \ over its settled size."
          format: double
        rebuildable:
          type: boolean
          description: Whether a node that loses its disk can get the index back with
            no other replica.
        aliases:
          type: array
          description: Other names for it.
          items:
            type: string
        source:
          type: string
          description: Where the figures come from.
        confidence:
          description: How far they can be trusted.
          allOf:
          - $ref: "#/components/schemas/Confidence"
      description: "A vector database, by how it lays an index out on disk."
    Verdict:
      type: string
      description: "How a pre-flight came out: the worst of its checks."
      enum:
      - fail
      - unknown
      - warn
      - pass
    Viability:
      type: string
      description: Whether a kind of storage would work for a role.
      enum:
      - viable
      - rejected
    WorkloadSpec:
      type: object
      properties:
        name:
          type: string
          description: "The name under which versions are kept: up to 128 letters,\
            \ digits, `.`, `_` and `-`. Without one, it is `adhoc-` and 12 hex digits\
            \ of the spec's digest."
        labels:
          type: object
          additionalProperties:
            type: string
          description: "Up to 64 text pairs, for search and for house rules."
        tier:
          description: "The tier to size for. Without one, the rules suggest it."
          allOf:
          - $ref: "#/components/schemas/Tier"
        provider:
          description: Where the workload runs. An instance type or a region implies
            it.
          allOf:
          - $ref: "#/components/schemas/Provider"
        region:
          type: string
          description: "The provider's name for the region, such as `eu-west-1`. It\
            \ need not be one that the catalog knows."
        model:
          description: "The model that is trained, tuned or served."
          allOf:
          - $ref: "#/components/schemas/Model"
        cluster:
          description: The GPU nodes.
          allOf:
          - $ref: "#/components/schemas/Cluster"
        dataset:
          description: The data that is prepared or read.
          allOf:
          - $ref: "#/components/schemas/Dataset"
        preparation:
          description: The stage that turns raw data into training data.
          allOf:
          - $ref: "#/components/schemas/Preparation"
        training:
          description: "The training stage. It needs `cluster.nodes`, and a model\
            \ or a dataset."
          allOf:
          - $ref: "#/components/schemas/Training"
        fineTuning:
          description: "The fine-tuning stage, in place of `training`."
          allOf:
          - $ref: "#/components/schemas/FineTuning"
        inference:
          description: The serving stage. It needs a model or `weightsSize`.
          allOf:
          - $ref: "#/components/schemas/Inference"
        rag:
          description: The vector index of retrieval-augmented generation.
          allOf:
          - $ref: "#/components/schemas/Rag"
        hardware:
          description: The flash storage that you build yourself. It does not go with
            a cloud provider.
          allOf:
          - $ref: "#/components/schemas/Hardware"
        workloads:
          type: array
          description: Up to 500 workloads that run on `cluster` at once and share
            its storage.
          items:
            $ref: "#/components/schemas/Member"
        users:
          description: The people who need home directories.
          allOf:
          - $ref: "#/components/schemas/Users"
        growth:
          description: How the data grows over the storage's life.
          allOf:
          - $ref: "#/components/schemas/Growth"
      description: "A workload, as its owner states it. It needs at least one stage:\
        \ `preparation`, `training`, `fineTuning`, `inference` or `rag`. A cluster\
        \ has `workloads` in their place. What is left out takes a default, which\
        \ the answer lists among its assumptions."
    WorkloadVersion:
      required:
      - recommendationId
      - version
      type: object
      properties:
        recommendationId:
          type: string
          description: The id of the recommendation that holds its spec.
        version:
          type: integer
          description: That recommendation's `version`.
          format: int32
      description: One stored version of a workload.
    Writers:
      type: string
      description: Which nodes write a checkpoint.
      enum:
      - sharded
      - single
  responses:
    BadInput:
      description: The input is at fault. `errors` lists every fault.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    Unauthenticated:
      description: "The key, token or signature is missing or not valid."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    Forbidden:
      description: "The caller lacks a scope, or open mode refuses the Host or Origin."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    NotFound:
      description: The caller's tenant has no such record or workload.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    TooSlow:
      description: "The body stopped coming, or came too slowly."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    TooLarge:
      description: "The body is over its limit, as sent or once unpacked, or its answer\
        \ would be."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    TooManyRequests:
      description: The caller is over its rate limit.
      headers:
        Retry-After:
          description: Seconds to wait.
          schema:
            type: integer
            format: int32
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    Unavailable:
      description: "The service is overloaded, or the database or the token's issuer\
        \ is away. Repeating the request is safe."
      headers:
        Retry-After:
          description: Seconds to wait.
          schema:
            type: integer
            format: int32
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    Refused:
      description: Any other refusal.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
  securitySchemes:
    bearer:
      type: http
      description: "An API key from `stoker key`, or an OIDC access token. Open mode\
        \ needs neither."
      scheme: bearer
