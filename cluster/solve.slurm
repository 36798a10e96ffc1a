#!/bin/bash
# Submit with `sbatch solve.slurm`, and again after each time limit: it goes on from its checkpoint.
#SBATCH --job-name=sim
#SBATCH --nodes=4
#SBATCH --ntasks-per-node=1
#SBATCH --cpus-per-task=32
#SBATCH --mem=128G
#SBATCH --time=24:00:00
#SBATCH --signal=TERM@60

# One rank a machine, whose threads share a table. Open MPI finds the other ranks through PMIx,
# which Debian's Slurm offers only when asked.
srun --mpi=pmix --cpus-per-task="$SLURM_CPUS_PER_TASK" \
  sim-mpi --dots 11 --jobs "$SLURM_CPUS_PER_TASK" --memory 96G --checkpoint eleven.jsonl
