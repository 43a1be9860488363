#include "capture/x11/pixel_reader.hpp"

#include <X11/Xutil.h>
#include <spdlog/spdlog.h>
#include <sys/shm.h>

#include <bit>

namespace gridpilot::x11 {
namespace {

struct ImageDeleter {
    void operator()(XImage* image) const { XDestroyImage(image); }
};
using Image = std::unique_ptr<XImage, ImageDeleter>;

uchar channel(unsigned long pixel, unsigned long mask) {
    if (mask == 0) return 0;
    const int shift = std::countr_zero(mask);
    return static_cast<uchar>(((pixel & mask) >> shift) * 255 / (mask >> shift));
}

void copy_as_bgra(XImage& image, const Visual& visual, cv::Mat target) {
    if (image.bits_per_pixel == 32 && image.byte_order == LSBFirst && visual.red_mask == 0xff0000) {
        cv::Mat(image.height, image.width, CV_8UC4, image.data, image.bytes_per_line).copyTo(target);
        return;
    }
    // Screens with 16 or 30 bits of colour are rare enough to go pixel by pixel.
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const unsigned long pixel = XGetPixel(&image, x, y);
            target.at<cv::Vec4b>(y, x) = {channel(pixel, visual.blue_mask), channel(pixel, visual.green_mask),
                                          channel(pixel, visual.red_mask), 0};
        }
    }
}

}  // namespace

PixelReader::PixelReader(const Connection& x) : x_(x), can_share_(x.has_extension("MIT-SHM")) {}

bool PixelReader::read(Window window, const XWindowAttributes& attributes, const Rect& part,
                       cv::Mat& canvas) {
    if (part.empty()) return false;
    Image image;
    if (reserve(canvas.total() * canvas.elemSize())) {
        image.reset(XShmCreateImage(x_.display(), attributes.visual, attributes.depth, ZPixmap,
                                    segment_.shmaddr, &segment_, part.width, part.height));
        if (image && XShmGetImage(x_.display(), window, image.get(), part.x, part.y, AllPlanes) == 0) {
            return false;
        }
    } else {
        image.reset(
            XGetImage(x_.display(), window, part.x, part.y, part.width, part.height, AllPlanes, ZPixmap));
    }
    if (!image) return false;
    copy_as_bgra(*image, *attributes.visual, canvas({part.x, part.y, part.width, part.height}));
    return true;
}

bool PixelReader::reserve(std::size_t bytes) {
    if (!can_share_ || bytes <= capacity_) return can_share_;
    release();
    constexpr int owner_only = 0600;
    segment_.shmid = shmget(IPC_PRIVATE, bytes, IPC_CREAT | owner_only);
    void* const memory = shmat(segment_.shmid, nullptr, 0);
    // Linux keeps a removed segment while it is attached, so not even a crash can leak it.
    shmctl(segment_.shmid, IPC_RMID, nullptr);
    can_share_ = reinterpret_cast<std::intptr_t>(memory) != -1;
    if (can_share_) {
        segment_.shmaddr = static_cast<char*>(memory);
        capacity_ = bytes;
        std::ignore = x_.sync();
        can_share_ = XShmAttach(x_.display(), &segment_) != 0 && x_.sync();
    }
    if (!can_share_) spdlog::debug("The X server shares no memory with us, so capture is slower.");
    return can_share_;
}

void PixelReader::release() {
    if (capacity_ == 0) return;
    if (can_share_) XShmDetach(x_.display(), &segment_);
    shmdt(segment_.shmaddr);
    capacity_ = 0;
}

}  // namespace gridpilot::x11
