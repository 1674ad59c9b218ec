// Fits a parabola to the trials: the logarithm of their scoring rate, against their level. Each
// round's own mean is taken out first, so that warming up or tiring favours no level. Where no
// parabola fits, as for a hand that is at home at one value only, the levels are compared instead.

#include "finder.h"

#include <math.h>

// The fit leaves 22 degrees of freedom. These are F at 0.1%, and Student's t at 5% on both sides.
#define DEGREES_OF_FREEDOM (FINDER_TRIALS - FINDER_ROUNDS - 2)
#define SIGNIFICANT_F 9.61
#define INTERVAL_T 2.074
// About the levels' means there are 20. These are F at 1% for a misfit, F at 0.1%, and t as above.
#define LEVEL_DEGREES_OF_FREEDOM ((FINDER_ROUNDS - 1) * (FINDER_LEVELS - 1))
#define MISFIT_F 5.85
#define LEVEL_F 7.10
#define LEVEL_T 2.086
#define LEAST_VARIANCE 1e-9
#define LEAST_RATE 0.1
#define SEARCH_STEP 0.01

enum {
    MIDDLE_LEVEL = FINDER_LEVELS / 2,
    SEARCH_STEPS = 200, // To each side, as far as the outer levels.
    MOST_EMPTY_TRIALS = FINDER_ROUNDS,
};

// The two terms are orthogonal over a round, so each is fitted by itself.
typedef struct Fit {
    double slope;
    double curve;
    double slope_variance;
    double curve_variance;
    double variance; // Of one trial.
} Fit;

typedef struct Levels {
    double means[FINDER_LEVELS];
    double variance; // Of one trial.
} Levels;

static double linear_term(const Trial *trial) {
    return trial->level - MIDDLE_LEVEL;
}

static double square_term(const Trial *trial) {
    return linear_term(trial) * linear_term(trial) - 2.0;
}

static bool is_empty(const Trial *trial) {
    return trial->kills == 0 || trial->last_tick <= trial->first_tick;
}

// As a drill scores: kills a second, times the square root of accuracy.
static double log_rate(const Trial *trial) {
    if (is_empty(trial)) {
        return log(LEAST_RATE);
    }
    const double rate = trial->kills / seconds_in(trial->last_tick - trial->first_tick);
    return log(rate * sqrt((double)trial->kills / trial->shots));
}

static void centre_rounds(const Trial *trials, double *results) {
    for (int32_t first = 0; first < FINDER_TRIALS; first += FINDER_LEVELS) {
        double mean = 0.0;
        for (int32_t i = first; i < first + FINDER_LEVELS; i++) {
            mean += log_rate(&trials[i]) / (double)FINDER_LEVELS;
        }
        for (int32_t i = first; i < first + FINDER_LEVELS; i++) {
            results[i] = log_rate(&trials[i]) - mean;
        }
    }
}

static Fit fit_parabola(const Trial *trials, const double *results) {
    // The sums of each term's squares, over all the trials.
    const double linear_weight = 10.0 * (double)FINDER_ROUNDS;
    const double square_weight = 14.0 * (double)FINDER_ROUNDS;
    Fit fit = {.variance = LEAST_VARIANCE};
    for (int32_t i = 0; i < FINDER_TRIALS; i++) {
        fit.slope += results[i] * linear_term(&trials[i]) / linear_weight;
        fit.curve += results[i] * square_term(&trials[i]) / square_weight;
    }
    for (int32_t i = 0; i < FINDER_TRIALS; i++) {
        const double rest =
            results[i] - fit.slope * linear_term(&trials[i]) - fit.curve * square_term(&trials[i]);
        fit.variance += rest * rest / DEGREES_OF_FREEDOM;
    }
    fit.slope_variance = fit.variance / linear_weight;
    fit.curve_variance = fit.variance / square_weight;
    return fit;
}

// Fieller's interval: the peak may be wherever the curve's gradient cannot be told from zero.
static bool may_peak_at(const Fit *fit, double x) {
    return fabs(fit->slope + 2.0 * fit->curve * x) <=
           INTERVAL_T * sqrt(fit->slope_variance + 4.0 * x * x * fit->curve_variance);
}

static double factor_at(double x) {
    return pow(finder_level_factor(MIDDLE_LEVEL + 1), x);
}

static double edge_from(const Fit *fit, double peak, double step) {
    double x = peak;
    for (int32_t i = 0; i < 2 * SEARCH_STEPS && fabs(x + step) <= (double)MIDDLE_LEVEL &&
                        may_peak_at(fit, x + step);
         i++) {
        x += step;
    }
    return factor_at(x);
}

static void judge_parabola(const Fit *fit, Finding *finding) {
    const double evidence = (fit->slope * fit->slope / fit->slope_variance +
                             fit->curve * fit->curve / fit->curve_variance) /
                            2.0;
    const bool has_peak = fabs(fit->slope) < -2.0 * fit->curve * (double)MIDDLE_LEVEL;
    const bool has_slope = fabs(fit->slope) > INTERVAL_T * sqrt(fit->slope_variance);
    if (evidence < SIGNIFICANT_F || !(has_peak || has_slope)) {
        finding->verdict = VERDICT_NO_DIFFERENCE;
        return;
    }
    const double peak =
        has_peak ? -fit->slope / (2.0 * fit->curve) : copysign(MIDDLE_LEVEL, fit->slope);
    const Verdict outer = fit->slope < 0.0 ? VERDICT_LOWER : VERDICT_HIGHER;
    finding->verdict = has_peak ? VERDICT_RANGE : outer;
    finding->best = factor_at(peak);
    finding->lowest = edge_from(fit, peak, -SEARCH_STEP);
    finding->highest = edge_from(fit, peak, SEARCH_STEP);
}

static Levels measure_levels(const Trial *trials, const double *results) {
    Levels levels = {.variance = LEAST_VARIANCE};
    for (int32_t i = 0; i < FINDER_TRIALS; i++) {
        levels.means[trials[i].level] += results[i] / (double)FINDER_ROUNDS;
    }
    for (int32_t i = 0; i < FINDER_TRIALS; i++) {
        const double rest = results[i] - levels.means[trials[i].level];
        levels.variance += rest * rest / LEVEL_DEGREES_OF_FREEDOM;
    }
    return levels;
}

static bool is_misfit(const Fit *fit, const Levels *levels) {
    const double unexplained =
        fit->variance * DEGREES_OF_FREEDOM - levels->variance * LEVEL_DEGREES_OF_FREEDOM;
    return unexplained / (DEGREES_OF_FREEDOM - LEVEL_DEGREES_OF_FREEDOM) >
           MISFIT_F * levels->variance;
}

// The peak is somewhere short of the nearest level that did clearly worse than the best.
static double level_edge(const Levels *levels, int32_t best, int32_t step) {
    const double margin = LEVEL_T * sqrt(2.0 * levels->variance / (double)FINDER_ROUNDS);
    int32_t level = best;
    while (level + step >= 0 && level + step < FINDER_LEVELS &&
           levels->means[best] - levels->means[level] <= margin) {
        level += step;
    }
    return finder_level_factor(level);
}

static void judge_levels(const Levels *levels, Finding *finding) {
    const double *means = levels->means;
    double between = 0.0;
    int32_t best = 0;
    for (int32_t level = 0; level < FINDER_LEVELS; level++) {
        between += means[level] * means[level] * (double)FINDER_ROUNDS / (FINDER_LEVELS - 1);
        best = means[level] > means[best] ? level : best;
    }
    if (between < LEVEL_F * levels->variance) {
        finding->verdict = VERDICT_NO_DIFFERENCE;
        return;
    }
    double peak = best - MIDDLE_LEVEL;
    if (best == 0 || best == FINDER_LEVELS - 1) {
        finding->verdict = best == 0 ? VERDICT_LOWER : VERDICT_HIGHER;
    } else {
        // The top of the parabola through it and its neighbours.
        const double left = means[best] - means[best - 1];
        const double right = means[best] - means[best + 1];
        peak += (left - right) / (2.0 * (left + right));
        finding->verdict = VERDICT_RANGE;
    }
    finding->best = factor_at(peak);
    finding->lowest = level_edge(levels, best, -1);
    finding->highest = level_edge(levels, best, 1);
}

Finding finder_analyse(const Finder *finder) {
    double results[FINDER_TRIALS];
    centre_rounds(finder->trials, results);
    const Fit fit = fit_parabola(finder->trials, results);
    const Levels levels = measure_levels(finder->trials, results);
    Finding finding = {.verdict = VERDICT_TOO_FEW,
                       .best = 1.0,
                       .level_error = sqrt(levels.variance / (double)FINDER_ROUNDS)};
    for (int32_t level = 0; level < FINDER_LEVELS; level++) {
        finding.level_means[level] = exp(levels.means[level]);
    }
    int32_t empty_trials = 0;
    for (int32_t i = 0; i < FINDER_TRIALS; i++) {
        empty_trials += is_empty(&finder->trials[i]);
    }
    if (empty_trials > MOST_EMPTY_TRIALS) {
        return finding;
    }
    if (is_misfit(&fit, &levels)) {
        judge_levels(&levels, &finding);
    } else {
        judge_parabola(&fit, &finding);
    }
    return finding;
}
