# What the rules make of a Terraform plan, once it has been read.
cases:
  - name: checkpoints go to the plan's only filesystem, since a bucket could not hold them
    spec: {model: {parameters: 8B}, cluster: {nodes: 4, instanceType: p5.48xlarge}, training: {}}
    plan:
      storage:
        - &fsx
          address: aws_fsx_lustre_file_system.a
          resource: aws_fsx_lustre_file_system
          attributes: &sized {deployment_type: PERSISTENT_2, storage_capacity: 4800, per_unit_storage_throughput: 1000}
        - &bucket {address: aws_s3_bucket.data, resource: aws_s3_bucket}
      nodes: [{address: aws_instance.gpu, instanceType: p5.48xlarge, count: 4}]
    fires: [resource-could-hold-role, role-on-only-candidate]
    quiet: [plan-incomplete, storage-replaced, storage-destroyed, nodes-differ, nodes-unresolved]
    expect: {verdict: pass, "checks[id=checkpointWrite].storageName": aws_fsx_lustre_file_system.a}
    but:
      - {name: a bucket alone holds nothing, plan: {storage: [*bucket]}, quiet: [resource-could-hold-role], expect: {verdict: unknown}}
      - name: between two filesystems nothing is guessed
        plan: {storage: [*fsx, {address: aws_fsx_lustre_file_system.b, resource: aws_fsx_lustre_file_system, attributes: *sized}]}
        quiet: [role-on-only-candidate]
        expect:
          verdict: unknown
          checks[id=coverage].message: aws_fsx_lustre_file_system.a and aws_fsx_lustre_file_system.b
      - name: a partial plan is no pass
        plan: {partial: true}
        fires: [plan-incomplete]
        quiet: [plan-errored]
        expect: {verdict: unknown}
      - name: nor is one that failed
        plan: {errored: true}
        fires: [plan-errored]
        expect: {verdict: unknown}
      - name: a replacement loses the data
        plan: {storage: [{address: fs, resource: aws_fsx_lustre_file_system, attributes: *sized, action: replace}]}
        fires: [storage-replaced]
        quiet: [storage-destroyed]
        expect: {verdict: fail}
      - name: so does a deletion
        plan: {storage: [{address: fs, resource: aws_fsx_lustre_file_system, action: delete, roles: [checkpoints]}]}
        fires: [storage-destroyed]
        quiet: [storage-replaced]
        expect: {verdict: fail}
      - name: a resource that the catalog does not describe cannot be told
        plan: {storage: [{address: fs, resource: aws_fsx_ontap_file_system, roles: [checkpoints]}]}
        expect: {verdict: unknown, "checks[id=capacity].message": does not describe}
      - name: one node more than the workload's
        plan: {nodes: [{address: aws_instance.gpu, instanceType: p5.48xlarge, count: 5}]}
        fires: [nodes-differ]
        expect: {verdict: pass, summary: See also the finding nodes-differ.}
      - name: nodes that cannot be counted
        plan: {nodes: [{address: aws_instance.gpu, instanceType: p5.48xlarge}]}
        fires: [nodes-unresolved]
        quiet: [nodes-differ]
        expect:
          findings[id=nodes-unresolved].message: for aws_instance.gpu
          verdict: pass
      - name: four replicas have their four nodes
        spec: {training: null, inference: {replicas: 4}}
        quiet: [serving-nodes-differ]
      - name: five do not
        spec: {training: null, inference: {replicas: 5}}
        fires: [serving-nodes-differ]
        expect:
          findings[id=nodes-differ].message: The replicas need 5 nodes of 8 H100, and the plan has up to 4

  - name: an index does not pass on a volume whose IOPS are known only after apply
    spec: {rag: {vectors: 10M, dimensions: 768, queriesPerSecond: 5}}
    plan: {storage: [{address: v, resource: aws_ebs_volume, attributes: {type: gp3, size: 900}, unknown: [iops]}]}
    fires: [optional-figure-unknown]
    expect: {verdict: unknown, summary: iops is known only after apply}
    but:
      - name: it does on one that has the default
        plan: {storage: [{address: v, resource: aws_ebs_volume, attributes: {type: gp3, size: 900}}]}
        quiet: [optional-figure-unknown]
        expect: {verdict: pass}
