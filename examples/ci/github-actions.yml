# Copy this to .github/workflows/, and preflight.sh to ci/. Add your cloud's credentials to the plan step.
name: Storage pre-flight

on: pull_request

permissions:
  contents: read

jobs:
  preflight:
    runs-on: ubuntu-24.04
    defaults:
      run:
        # Naming the shell turns on pipefail, without which tee would hide a failed pre-flight.
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: hashicorp/setup-terraform@v3
        with:
          terraform_wrapper: false
      - name: Plan
        run: |
          terraform init -input=false
          terraform plan -input=false -out=tfplan
      - name: Check the storage
        env:
          STOKER_URL: ${{ vars.STOKER_URL }}
          STOKER_KEY: ${{ secrets.STOKER_KEY }}
        run: terraform show -json tfplan | ci/preflight.sh workloadName=llama-70b | tee -a "$GITHUB_STEP_SUMMARY"
