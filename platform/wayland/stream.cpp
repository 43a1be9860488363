#include "platform/wayland/stream.hpp"

#include <spa/param/video/format-utils.h>

#include <array>
#include <condition_variable>
#include <mutex>
#include <set>
#include <utility>

#include "board/error.hpp"
#include "platform/wayland/pipewire.hpp"

// SPA builds its values with C's compound literals.
#pragma GCC diagnostic ignored "-Wpedantic"

namespace gridpilot::wayland {
namespace {

constexpr Duration time_to_first_picture = std::chrono::seconds(10);

/// The metadata has room for the cursor's picture, and each desktop insists on its own size of that.
constexpr int cursor_bytes(int side) {
    return static_cast<int>(sizeof(spa_meta_cursor) + sizeof(spa_meta_bitmap)) + side * side * 4;
}

template <typename Meta>
const Meta* find_meta(const spa_buffer* buffer, std::uint32_t type) {
    return static_cast<const Meta*>(spa_buffer_find_meta_data(buffer, type, sizeof(Meta)));
}

std::int64_t time_of(const spa_buffer* buffer) {
    const auto* header = find_meta<spa_meta_header>(buffer, SPA_META_Header);
    return header != nullptr ? header->pts : 0;
}

/// Empty for a buffer that brings only the cursor. A window's is as large as the monitor, and cropped.
cv::Mat picture_in(const spa_buffer* buffer, spa_rectangle size) {
    const spa_data& plane = buffer->datas[0];
    const spa_chunk& chunk = *plane.chunk;
    const std::uint64_t row_bytes = chunk.stride > 0 ? chunk.stride : size.width * 4;
    if (plane.data == nullptr || chunk.size == 0 || (chunk.flags & SPA_CHUNK_FLAG_CORRUPTED) != 0 ||
        row_bytes < size.width * 4ULL || chunk.offset + row_bytes * size.height > plane.maxsize)
        return {};
    const cv::Mat whole(static_cast<int>(size.height), static_cast<int>(size.width), CV_8UC4,
                        static_cast<char*>(plane.data) + chunk.offset, row_bytes);
    const auto* crop = find_meta<spa_meta_region>(buffer, SPA_META_VideoCrop);
    if (crop == nullptr || !spa_meta_region_is_valid(crop)) return whole;
    const spa_region& area = crop->region;
    return whole(cv::Rect(area.position.x, area.position.y, static_cast<int>(area.size.width),
                          static_cast<int>(area.size.height)) &
                 cv::Rect({}, whole.size()));
}

/// From the first opaque pixel to the last, or all of a line that has none.
cv::Range opaque_part(const cv::Mat_<cv::Vec4b>& line) {
    cv::Range part(0, static_cast<int>(line.total()));
    const auto is_opaque = [&](int index) { return line(index)[3] == 255; };
    while (!part.empty() && !is_opaque(part.start)) ++part.start;
    while (!part.empty() && !is_opaque(part.end - 1)) --part.end;
    return part.empty() ? cv::Range(0, static_cast<int>(line.total())) : part;
}

/// GNOME fills the fourth byte with alpha, even in a format that promises none.
Rect without_shadow(const cv::Mat& picture) {
    const cv::Range columns = opaque_part(picture.row(picture.rows / 2));
    const cv::Range rows = opaque_part(picture.col(picture.cols / 2));
    return {columns.start, rows.start, columns.size(), rows.size()};
}

}  // namespace

class Stream::Receiver {
public:
    Receiver(int socket, std::uint32_t node) {
        pw().init(nullptr, nullptr);
        pw().log_set_level(SPA_LOG_LEVEL_NONE);
        loop_ = pw().thread_loop_new("gridpilot-stream", nullptr);
        if (loop_ != nullptr) context_ = pw().context_new(pw().thread_loop_get_loop(loop_), nullptr, 0);
        pw_core* const core = context_ ? pw().context_connect_fd(context_, socket, nullptr, 0) : nullptr;
        if (core != nullptr) {
            stream_ = pw().stream_new(core, "gridpilot",
                                      pw().properties_new(PW_KEY_MEDIA_TYPE, "Video", PW_KEY_MEDIA_CATEGORY,
                                                          "Capture", PW_KEY_MEDIA_ROLE, "Screen", nullptr));
        }
        state.ended = stream_ == nullptr || !connect(node);
        if (!state.ended) pw().thread_loop_start(loop_);
    }

    ~Receiver() {
        if (loop_ != nullptr) pw().thread_loop_stop(loop_);
        if (stream_ != nullptr) pw().stream_destroy(stream_);
        if (context_ != nullptr) pw().context_destroy(context_);
        if (loop_ != nullptr) pw().thread_loop_destroy(loop_);
    }

    Receiver(const Receiver&) = delete;
    Receiver& operator=(const Receiver&) = delete;

    std::mutex mutex;  ///< For the state.
    std::condition_variable changed;
    StreamState state;

private:
    using PodRoom = std::array<std::uint8_t, 1024>;

    bool connect(std::uint32_t node) {
        events_.state_changed = [](void* self, pw_stream_state /*old*/, pw_stream_state now, const char*) {
            if (now <= PW_STREAM_STATE_UNCONNECTED) static_cast<Receiver*>(self)->end();
        };
        events_.param_changed = [](void* self, std::uint32_t id, const spa_pod* value) {
            if (id == SPA_PARAM_Format && value != nullptr) static_cast<Receiver*>(self)->take_format(value);
        };
        events_.add_buffer = [](void* self, pw_buffer* buffer) {
            static_cast<Receiver*>(self)->buffers_.insert(buffer->buffer);
        };
        events_.remove_buffer = [](void* self, pw_buffer* buffer) {
            static_cast<Receiver*>(self)->buffers_.erase(buffer->buffer);
        };
        events_.process = [](void* self) { static_cast<Receiver*>(self)->take_buffers(); };
        pw().stream_add_listener(stream_, &listener_, &events_, this);

        PodRoom room{};
        spa_pod_builder pods = SPA_POD_BUILDER_INIT(room.data(), room.size());
        const auto* format = static_cast<const spa_pod*>(spa_pod_builder_add_object(
            &pods, SPA_TYPE_OBJECT_Format, SPA_PARAM_EnumFormat, SPA_FORMAT_mediaType,
            SPA_POD_Id(SPA_MEDIA_TYPE_video), SPA_FORMAT_mediaSubtype, SPA_POD_Id(SPA_MEDIA_SUBTYPE_raw),
            SPA_FORMAT_VIDEO_format,
            SPA_POD_CHOICE_ENUM_Id(3, SPA_VIDEO_FORMAT_BGRA, SPA_VIDEO_FORMAT_BGRA, SPA_VIDEO_FORMAT_BGRx)));
        const auto flags = static_cast<pw_stream_flags>(
            PW_STREAM_FLAG_AUTOCONNECT | PW_STREAM_FLAG_MAP_BUFFERS | PW_STREAM_FLAG_DONT_RECONNECT);
        return pw().stream_connect(stream_, PW_DIRECTION_INPUT, node, flags, &format, 1) >= 0;
    }

    void take_format(const spa_pod* format) {
        spa_format_video_raw_parse(format, &format_);
        PodRoom room{};
        spa_pod_builder pods = SPA_POD_BUILDER_INIT(room.data(), room.size());
        const auto meta = [&](std::uint32_t type, int least_bytes, int most_bytes) {
            return static_cast<const spa_pod*>(spa_pod_builder_add_object(
                &pods, SPA_TYPE_OBJECT_ParamMeta, SPA_PARAM_Meta, SPA_PARAM_META_type, SPA_POD_Id(type),
                SPA_PARAM_META_size, SPA_POD_CHOICE_RANGE_Int(least_bytes, least_bytes, most_bytes)));
        };
        std::array wishes{
            static_cast<const spa_pod*>(spa_pod_builder_add_object(
                &pods, SPA_TYPE_OBJECT_ParamBuffers, SPA_PARAM_Buffers, SPA_PARAM_BUFFERS_dataType,
                SPA_POD_CHOICE_FLAGS_Int(1 << SPA_DATA_MemFd | 1 << SPA_DATA_MemPtr))),
            meta(SPA_META_Header, sizeof(spa_meta_header), sizeof(spa_meta_header)),
            meta(SPA_META_VideoCrop, sizeof(spa_meta_region), sizeof(spa_meta_region)),
            meta(SPA_META_Cursor, cursor_bytes(1), cursor_bytes(1024))};
        pw().stream_update_params(stream_, wishes.data(), wishes.size());
    }

    /// PipeWire 0.3 skips a buffer that the next follows at once, as GNOME's report of the cursor follows a
    /// slow picture. The picture is then still in the shared memory, and its time shows that it was missed.
    const spa_buffer* newest_picture(const spa_buffer* arrived) {
        const spa_buffer* newest = picture_in(arrived, format_.size).empty() ? nullptr : arrived;
        if (newest != nullptr) picture_time_ = time_of(arrived);
        for (const spa_buffer* buffer : buffers_) {
            const std::int64_t time = time_of(buffer);
            if (time <= picture_time_ || time >= time_of(arrived) || picture_in(buffer, format_.size).empty())
                continue;
            newest = buffer;
            picture_time_ = time;
        }
        return newest;
    }

    /// Each goes back at once: GNOME drops a picture whose turn falls on a buffer that is still held.
    void take_buffers() {
        while (pw_buffer* const buffer = pw().stream_dequeue_buffer(stream_)) {
            const auto* cursor = find_meta<spa_meta_cursor>(buffer->buffer, SPA_META_Cursor);
            const spa_buffer* const newest = newest_picture(buffer->buffer);
            const cv::Mat picture = newest != nullptr ? picture_in(newest, format_.size) : cv::Mat();
            const std::scoped_lock lock(mutex);
            const std::optional<Point> before = std::exchange(state.cursor, std::nullopt);
            if (cursor != nullptr && cursor->id != 0) state.cursor = {cursor->position.x, cursor->position.y};
            state.reported = steady_clock().now();
            if (state.cursor != before) state.cursor_came_with_picture = newest == buffer->buffer;
            if (!picture.empty()) {
                const Rect area = state.content = without_shadow(picture);
                state.monitor = {static_cast<int>(format_.size.width), static_cast<int>(format_.size.height)};
                state.size = {picture.cols, picture.rows};
                state.pixels = picture({area.x, area.y, area.width, area.height}).clone();
                ++state.pictures;
            }
            pw().stream_queue_buffer(stream_, buffer);
        }
        changed.notify_all();
    }

    void end() {
        const std::scoped_lock lock(mutex);
        state.ended = true;
        changed.notify_all();
    }

    pw_thread_loop* loop_ = nullptr;
    pw_context* context_ = nullptr;
    pw_stream* stream_ = nullptr;
    pw_stream_events events_{.version = PW_VERSION_STREAM_EVENTS};
    spa_hook listener_{};
    spa_video_info_raw format_{};
    std::set<const spa_buffer*> buffers_;
    std::int64_t picture_time_ = 0;
};

Stream::Stream(int socket, std::uint32_t node) : receiver_(std::make_unique<Receiver>(socket, node)) {
    const auto has_picture = [](const StreamState& state) { return state.pictures > 0; };
    if (has_picture(wait_until(time_to_first_picture, has_picture))) return;
    throw Error(ExitCode::platform,
                "The desktop shared the game but sent no picture of it; check that PipeWire and WirePlumber "
                "are running and that the game is not minimised, then try again.");
}

Stream::~Stream() = default;

StreamState Stream::state() const {
    const std::scoped_lock lock(receiver_->mutex);
    return receiver_->state;
}

StreamState Stream::wait_until(Duration limit,
                               const std::function<bool(const StreamState&)>& condition) const {
    std::unique_lock lock(receiver_->mutex);
    const StreamState& state = receiver_->state;
    receiver_->changed.wait_for(lock, limit, [&] { return state.ended || condition(state); });
    return state;
}

}  // namespace gridpilot::wayland
