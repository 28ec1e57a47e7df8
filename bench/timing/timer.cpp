// Keeps to what Google Benchmark 1.7 to 1.9 share. The syntax of --benchmark_min_time differs among
// them and a rejected flag is no error, so all that has a call is set by a call.
#include "bench/timing/timer.h"

#include <benchmark/benchmark.h>
#include <string>
#include <vector>

namespace {

class SampleCollector : public benchmark::BenchmarkReporter {
  public:
    explicit SampleCollector(timer_job *registered) : jobs(registered) {
    }

    bool ReportContext(const Context &) override {
        return true;
    }

    void ReportRuns(const std::vector<Run> &runs) override {
        for (const Run &run : runs) {
            timer_job &job = jobs[std::stoul(run.run_name.function_name)];
            if (run.run_type == Run::RT_Iteration && job.sample_count < job.samples_wanted) {
                job.samples[job.sample_count++] =
                    run.real_accumulated_time / static_cast<double>(run.iterations);
            }
        }
    }

  private:
    timer_job *jobs;
};

void take_sample(benchmark::State &state, const timer_job *job) {
    job->begin_sample(job->context);
    // Another job has just had the caches. That only shows in a job that is short enough to repeat.
    if (state.max_iterations > 1) {
        job->run(job->context);
    }
    for ([[maybe_unused]] auto iteration : state) {
        job->run(job->context);
    }
}

// The later flags undo what BENCHMARK_* variables in the environment may have set.
void initialise() {
    static std::string flags[] = {"gridbench", "--benchmark_enable_random_interleaving=true",
                                  "--benchmark_list_tests=false", "--benchmark_out="};
    std::vector<char *> words;
    for (std::string &flag : flags) {
        words.push_back(flag.data());
    }
    int count = static_cast<int>(words.size());
    words.push_back(nullptr);
    benchmark::Initialize(&count, words.data());
}

} // namespace

void timer_run(timer_job *jobs, size_t count) {
    initialise();
    for (size_t i = 0; i < count; i++) {
        // The default clock, the calling thread's CPU time, would miss OpenMP's workers.
        benchmark::RegisterBenchmark(std::to_string(i).c_str(), take_sample, &jobs[i])
            ->MeasureProcessCPUTime()
            ->UseRealTime()
            ->MinTime(jobs[i].sample_seconds)
            ->Repetitions(static_cast<int>(jobs[i].samples_wanted))
            ->ReportAggregatesOnly(false);
    }
    SampleCollector collector(jobs);
    benchmark::RunSpecifiedBenchmarks(&collector, ".");
    benchmark::Shutdown();
}
