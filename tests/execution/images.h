/* Images and samplers. Lavapipe keeps an image as plain texels in its memory, so that it is filled
 * and compared in the way that a buffer is. */
#ifndef GLSPV_TESTS_EXECUTION_IMAGES_H
#define GLSPV_TESTS_EXECUTION_IMAGES_H

#include "execution/contents.h"

enum { IMAGE_SIDE = 8 };

typedef struct Image {
    VkImage handle;
    VkImageView view;
    VkFormat format;
} Image;

/* The format of so many components of a 32-bit OpTypeInt or OpTypeFloat. */
VkFormat format_of(Instruction scalar, uint32_t components);

/* For a descriptor of this OpTypeImage. */
Image image_for_type(const Device *device, Contents *contents, const char *name,
                     const Module *module, Instruction type);
/* A color attachment, or with VK_FORMAT_D32_SFLOAT one for depth. */
Image image_for_attachment(const Device *device, Contents *contents, const char *name,
                           VkFormat format);
void image_destroy(const Device *device, Image image);

/* It takes the nearest texel of the nearest level, so that results stay exact. */
VkSampler sampler_create(const Device *device, bool compares);

#endif
