// OpenCV as a peer: what a user would write with it, on one thread and with its buffers reused.
#include <gridbench.h>

#include <opencv2/core.hpp>
#include <opencv2/imgproc.hpp>

#include <iterator>

namespace {

constexpr int SIDES_ONLY = 4;
constexpr unsigned char STAR = '*';

struct images {
    cv::Mat in;
    mutable cv::Mat out;
    int highest; // the highest cell that is open to lava
};

void fill_by_range(const images &grid) {
    thread_local cv::Mat mask;
    mask.create(grid.in.rows + 2, grid.in.cols + 2, CV_8U);
    mask.setTo(0);
    grid.in.copyTo(grid.out);
    int start = grid.in.data[0];
    cv::floodFill(grid.out, mask, {0, 0}, STAR, nullptr, start, grid.highest - start,
                  SIDES_ONLY | cv::FLOODFILL_FIXED_RANGE);
}

// Open cells are levelled to one height. The star is below every digit, so a minimum keeps it.
void fill_after_threshold(const images &grid) {
    thread_local cv::Mat level;
    cv::max(grid.in, grid.highest, level);
    cv::floodFill(level, {0, 0}, STAR, nullptr, 0, 0, SIDES_ONLY);
    cv::min(grid.in, level, grid.out);
}

void fill_by_components(const images &grid) {
    thread_local cv::Mat open, labels;
    cv::threshold(grid.in, open, grid.highest, 1, cv::THRESH_BINARY_INV);
    cv::connectedComponents(open, labels, SIDES_ONLY, CV_32S);
    cv::compare(labels, labels.at<int>(0, 0), open, cv::CMP_EQ);
    grid.in.copyTo(grid.out);
    grid.out.setTo(STAR, open);
}

template <void fill(const images &)> void lava(const images &grid) {
    if (grid.in.data[0] > grid.highest) {
        grid.in.copyTo(grid.out);
    } else {
        fill(grid);
    }
}

void flowers(const images &grid) {
    thread_local cv::Mat flower, counts, digits;
    cv::compare(grid.in, STAR, flower, cv::CMP_EQ);
    cv::threshold(flower, digits, 0, 1, cv::THRESH_BINARY);
    cv::boxFilter(digits, counts, CV_8U, {3, 3}, {-1, -1}, false, cv::BORDER_CONSTANT);
    cv::subtract(counts, flower, counts); // saturates to 0 on a flower
    cv::add(counts, '0', digits);
    grid.in.copyTo(grid.out);
    digits.copyTo(grid.out, counts);
}

template <void solve(const images &)>
gb_status kernel(const gb_grid *input, const gb_options * /*options*/, gb_answer *answer) {
    int rows = static_cast<int>(input->rows), cols = static_cast<int>(input->cols);
    if (rows == 0 || cols == 0) {
        return GB_OK;
    }
    try {
        solve({cv::Mat(rows, cols, CV_8U, input->cells), cv::Mat(rows, cols, CV_8U, answer->bytes),
               '0' + input->numbers[0]});
    } catch (const cv::Exception &error) {
        return error.code == cv::Error::StsNoMem ? GB_OUT_OF_MEMORY : GB_INVALID;
    } catch (const std::bad_alloc &) {
        return GB_OUT_OF_MEMORY;
    }
    return GB_OK;
}

const gb_plugin peers[] = {
    {"lava", "opencv-floodfill", kernel<lava<fill_by_range>>},
    {"lava", "opencv-threshold-floodfill", kernel<lava<fill_after_threshold>>},
    {"lava", "opencv-components", kernel<lava<fill_by_components>>},
    {"flowers", "opencv-boxfilter", kernel<flowers>},
};

} // namespace

bool gb_plugin_v1(size_t index, gb_plugin *plugin) {
    if (index >= std::size(peers)) {
        return false;
    }
    cv::setNumThreads(0);
    *plugin = peers[index];
    return true;
}
